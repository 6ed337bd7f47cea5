// The what-if page of `drydraw serve`. It keeps a list of edits, and shows what the server simulates for them.
"use strict";

/**
 * One thing that the user did. A later step with the same `key` takes the place of an earlier one.
 * @typedef {{edits: object[], key?: string}} Step
 */

const POLL_MILLISECONDS = 1000;
const DRAG_THRESHOLD_PIXELS = 4;

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement & {value: string, disabled: boolean}} */ (document.getElementById(id));
}

/**
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
async function ask(path, body) {
  const options = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const answer = await (await fetch(path, options)).json();
  if (answer.error) throw new Error(answer.error);
  return answer;
}

/** @param {string} path */
function rowOf(path) {
  return /** @type {HTMLElement | null} */ (document.querySelector(`.tree button[title="${CSS.escape(path)}"]`));
}

/**
 * Replaces the debugger, and keeps its view, its open branches and its scroll positions.
 * @param {string} html
 */
function replaceDebugger(html) {
  const host = byId("debugger");
  const branches = () => [...host.querySelectorAll(".tree summary > button")];
  const view = host.querySelector(".views :checked")?.getAttribute("value");
  const open = new Map(branches().map((row) => [row.getAttribute("title"), row.closest("details")?.open]));
  const scrolls = [...host.querySelectorAll(".pane")].map((pane) => pane.scrollTop);
  const focused = document.activeElement?.closest(".tree li")?.querySelector("button")?.title;
  host.innerHTML = html;
  host.querySelector(`.views [value="${view}"]`)?.setAttribute("checked", "");
  for (const row of branches()) {
    const wasOpen = open.get(row.getAttribute("title"));
    if (wasOpen !== undefined) row.closest("details")?.toggleAttribute("open", wasOpen);
  }
  host.querySelectorAll(".pane").forEach((pane, index) => (pane.scrollTop = scrolls[index] ?? 0));
  if (focused) rowOf(focused)?.parentElement?.querySelector("input")?.focus({ preventScroll: true });
  document.dispatchEvent(new Event("screen-replaced"));
}

class LiveExperiment {
  constructor() {
    /** @type {Step[][]} Every state so far, for undo. */
    this.states = [[]];
    this.path = "";
    this.requests = 0;
    this.version = 0;
  }

  get steps() {
    return this.states[this.states.length - 1];
  }

  /** @param {Step} step It is dropped again if the server cannot apply it. */
  async add(step) {
    const state = [...this.steps.filter((other) => !step.key || other.key !== step.key), step];
    this.states.push(state);
    if (!(await this.refresh()) && this.steps === state) this.states.pop();
    byId("undo").disabled = this.states.length === 1;
  }

  undo() {
    if (this.states.length > 1) this.states.pop();
    this.refresh();
  }

  restart() {
    this.states = [[]];
    this.choose("");
    history.replaceState(null, "", `#${encodeURIComponent(byId("screen").value)}`);
    this.refresh();
  }

  /** @param {string} path */
  choose(path) {
    this.path = path;
    byId("tools").disabled = !path;
    byId("chosen").textContent = path || "Select an object to change it; drag it to move it.";
    const prefab = rowOf(path)?.dataset.rowPrefab;
    const choice = /** @type {HTMLSelectElement} */ (document.querySelector("#rows select"));
    if (prefab) choice.value = prefab;
  }

  /** @returns {Promise<boolean>} False when the server refused. The slower details follow on their own. */
  async refresh() {
    const request = ++this.requests;
    const choices = Object.fromEntries(["screen", "device", "resolution"].map((id) => [id, byId(id).value]).filter(([, value]) => value));
    const question = { ...choices, edits: this.steps.flatMap((step) => step.edits) };
    const current = () => request === this.requests;
    byId("details").inert = true;
    try {
      const answer = await ask("api/experiment", question);
      if (!current()) return true;
      this.show(answer);
      ask("api/details", question).then((more) => current() && this.showDetails(more.details), (error) => this.fail(error));
      return true;
    } catch (error) {
      if (current()) this.fail(error);
      return false;
    }
  }

  /** @param {any} answer Its HTML comes from the server's templates, which escape the project's names. */
  show(answer) {
    this.version = answer.version;
    byId("error").hidden = true;
    byId("undo").disabled = this.states.length === 1;
    for (const part of ["headline", "images", "sprites", "textures"]) byId(part).innerHTML = answer[part];
    byId("edits").textContent = answer.edits;
    byId("download").setAttribute("href", `data:text/yaml;charset=utf-8,${encodeURIComponent(answer.edits)}`);
    replaceDebugger(answer.debugger);
    const row = rowOf(this.path);
    if (row) row.click();
    else this.choose("");
  }

  /** @param {string} html */
  showDetails(html) {
    byId("details").innerHTML = html;
    byId("details").inert = false;
  }

  /** @param {unknown} error */
  fail(error) {
    byId("error").textContent = error instanceof TypeError ? "The server does not answer." : String(/** @type {Error} */ (error).message);
    byId("error").hidden = false;
    byId("details").inert = false;
    for (const box of byId("debugger").querySelectorAll("input")) {
      if (box.type === "checkbox") box.checked = box.defaultChecked;
    }
  }

  async watch() {
    try {
      const { version } = document.hidden ? this : await ask("api/version");
      if (version !== this.version) {
        this.version = version;
        await this.refresh();
      }
    } catch (error) {
      this.version = 0;
      this.fail(error);
    }
    setTimeout(() => this.watch(), POLL_MILLISECONDS);
  }
}

/**
 * @param {string} id
 * @param {(values: FormData) => void} action
 */
function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action(new FormData(/** @type {HTMLFormElement} */ (event.target)));
  });
}

/** @param {LiveExperiment} live */
function connectForms(live) {
  onSubmit("nudge", (values) => live.add({ edits: [{ move: { path: live.path, by: [Number(values.get("x")), Number(values.get("y"))] } }] }));
  onSubmit("depth", (values) => live.add({ edits: [{ "set-depth": { path: live.path, depth: Number(values.get("depth")) } }] }));
  onSubmit("rows", (values) => {
    const key = `rows ${live.path}`;
    const earlier = live.steps.find((step) => step.key === key);
    const hasRows = earlier ? "remove" in earlier.edits[0] : rowOf(live.path)?.parentElement?.matches("summary");
    const fill = { fill: { parent: live.path, prefab: values.get("prefab"), count: Number(values.get("count")) } };
    live.add({ key, edits: hasRows ? [{ remove: `${live.path}/*` }, fill] : [fill] });
  });
  onSubmit("pack", (values) => live.add({ edits: [{ atlas: { name: `Experiment ${live.states.length}`, sprites: values.getAll("sprite") } }] }));
  onSubmit("import", (values) => {
    const texture = { file: values.get("file"), format: values.get("format") || undefined, max_size: Number(values.get("size")) || undefined };
    live.add({ edits: [{ texture }] });
  });
}

/** @param {LiveExperiment} live */
function connectButtons(live) {
  byId("undo").addEventListener("click", () => live.undo());
  byId("choices").addEventListener("change", (event) => (event.target === byId("screen") ? live.restart() : live.refresh()));
  document.addEventListener("element-selected", (event) => live.choose(/** @type {CustomEvent<string>} */ (event).detail));
  byId("debugger").addEventListener("change", (event) => {
    const box = /** @type {HTMLInputElement} */ (event.target);
    if (box.type === "checkbox") live.add({ edits: [{ [box.checked ? "show" : "hide"]: box.nextElementSibling?.getAttribute("title") }] });
  });
  document.addEventListener("click", (event) => {
    const { kind, step, edits } = /** @type {HTMLElement} */ (event.target).dataset;
    if (kind) live.add({ edits: [{ [kind]: live.path }] });
    if (edits) live.add({ edits: JSON.parse(edits) });
    if (!step) return;
    const item = rowOf(live.path)?.closest("li");
    const sibling = (step === "1" ? item?.nextElementSibling : item?.previousElementSibling)?.querySelector("button");
    if (sibling) live.add({ edits: [{ reorder: { path: live.path, [step === "1" ? "after" : "before"]: sibling.title } }] });
  });
}

/**
 * Drags the selected object, from anywhere inside its outline or its children's.
 * @param {LiveExperiment} live
 * @param {PointerEvent} start
 */
function drag(live, start) {
  const picture = /** @type {Element} */ (start.target).closest("svg.picture");
  const row = rowOf(live.path);
  if (!(picture instanceof SVGSVGElement) || !row) return;
  const family = new Set([...(row.closest("li")?.querySelectorAll("button") ?? [])].map((button) => button.dataset.element));
  const outlines = [...picture.querySelectorAll("polygon")].filter((outline) => family.has(outline.dataset.element));
  const under = document.elementsFromPoint(start.clientX, start.clientY);
  if (!outlines.some((outline) => under.includes(outline))) return;
  const scale = picture.getScreenCTM()?.a ?? 1;
  /** @param {PointerEvent} event */
  const offset = (event) => [(event.clientX - start.clientX) / scale, (event.clientY - start.clientY) / scale];
  const dragging = new AbortController();
  document.addEventListener("pointermove", (event) => {
    for (const outline of outlines) outline.setAttribute("transform", `translate(${offset(event)})`);
  }, { signal: dragging.signal });
  document.addEventListener("pointerup", (event) => {
    dragging.abort();
    for (const outline of outlines) outline.removeAttribute("transform");
    const [right, down] = offset(event);
    if (Math.hypot(right, down) * scale < DRAG_THRESHOLD_PIXELS) return;
    // The click that ends a drag must not select something else.
    document.addEventListener("click", (click) => click.stopPropagation(), { capture: true, signal: AbortSignal.timeout(0) });
    const axes = (row.dataset.drag ?? "").split(" ").map(Number);
    const by = [0, 1].map((axis) => Math.round(right * axes[axis] + down * axes[axis + 2]));
    live.add({ edits: [{ move: { path: live.path, by } }] });
  }, { signal: dragging.signal });
}

function startLivePage() {
  const live = new LiveExperiment();
  const wanted = [...byId("screen").querySelectorAll("option")].find((option) => `#${encodeURIComponent(option.value)}` === location.hash);
  if (wanted) wanted.selected = true;
  connectForms(live);
  connectButtons(live);
  byId("debugger").addEventListener("pointerdown", (event) => drag(live, event));
  live.refresh().then(() => live.watch());
}

startLivePage();
