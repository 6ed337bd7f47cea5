// The frame debugger: steps through draw calls, and links the picture, the calls and the hierarchy.
// The page reads without it.
"use strict";

class FrameDebugger {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.slider = /** @type {HTMLInputElement} */ (this.one(".stepper input"));
    this.selected = "";
    this.one(".stepper").hidden = false;
    this.one(".selection").textContent = "Click an element, again for the one beneath. ← and → step through the draw calls.";
    this.slider.addEventListener("input", () => this.step(this.slider.valueAsNumber));
    root.addEventListener("click", (event) => this.click(event));
  }

  /** @param {string} selector */
  one(selector) {
    return /** @type {HTMLElement} */ (this.root.querySelector(selector));
  }

  /** @param {string} selector */
  all(selector) {
    return /** @type {HTMLElement[]} */ ([...this.root.querySelectorAll(selector)]);
  }

  /**
   * Gives a class to the matches of a selector, and to nothing else.
   * @param {string} name
   * @param {string} selector
   */
  mark(name, selector) {
    for (const node of this.all(`.${name}`)) node.classList.remove(name);
    for (const node of this.all(selector)) node.classList.add(name);
  }

  /**
   * Scrolls the node's own pane, and never the page.
   * @param {HTMLElement} node
   */
  reveal(node) {
    const pane = /** @type {HTMLElement} */ (node.closest(".pane"));
    const offset = node.getBoundingClientRect().top - pane.getBoundingClientRect().top;
    if (offset < 0 || offset + node.offsetHeight > pane.clientHeight) pane.scrollTop += offset - 32;
  }

  /** @param {number} count How many draw calls to draw. */
  step(count) {
    this.slider.valueAsNumber = count;
    const drawn = this.slider.valueAsNumber;
    this.one(".stepper output").textContent = `${drawn} of ${this.slider.max}`;
    for (const group of this.all(".picture [data-call]")) {
      group.classList.toggle("undrawn", Number(group.dataset.call) >= drawn);
    }
    this.showCall(String(drawn - 1));
  }

  /** @param {string} index Opens that draw call alone, and outlines its members and what is in its way. */
  showCall(index) {
    for (const call of this.all(".calls details")) call.toggleAttribute("open", call.dataset.call === index);
    this.mark("current", `.outlines [data-call="${index}"]`);
    const blocker = this.one(".calls details[open] .blocker")?.dataset.element;
    this.mark("in-the-way", `.outlines [data-element="${blocker}"]`);
    this.all(".calls details[open]").forEach((call) => this.reveal(call));
  }

  /**
   * @param {string} element
   * @param {boolean} withCall Also shows the draw call that holds it.
   */
  select(element, withCall) {
    this.selected = element;
    this.mark("selected", `[data-element="${element}"]`);
    const call = this.one(`.outlines [data-element="${element}"]`)?.parentElement?.dataset.call;
    if (withCall) this.showCall(call ?? "");
    const row = this.one(`.tree [data-element="${element}"]`);
    if (!row) return;
    for (let above = row.closest("ul")?.closest("details"); above; above = above.parentElement?.closest(".tree details")) {
      above.setAttribute("open", "");
    }
    this.reveal(row);
    const facts = [row.title, row.dataset.components, call ? `draw call ${Number(call) + 1}` : ""];
    this.one(".selection").textContent = facts.filter(Boolean).join(" · ");
    this.root.dispatchEvent(new CustomEvent("element-selected", { bubbles: true, detail: row.title }));
  }

  /** @param {MouseEvent} event Selects the top element under the pointer, or the one beneath the selected one. */
  pick(event) {
    const hits = document.elementsFromPoint(event.clientX, event.clientY);
    const elements = hits.filter((hit) => hit.matches(".outlines polygon")).map((hit) => hit.getAttribute("data-element") ?? "");
    if (elements.length > 0) this.select(elements[(elements.lastIndexOf(this.selected) + 1) % elements.length], true);
  }

  /** @param {MouseEvent} event */
  click(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const call = target.closest(".calls summary")?.parentElement;
    if (target.closest(".picture")) {
      this.pick(event);
    } else if (target.dataset.element) {
      event.preventDefault();
      this.select(target.dataset.element, !target.closest(".calls"));
    } else if (call) {
      event.preventDefault();
      this.showCall(call.hasAttribute("open") ? "" : (call.dataset.call ?? ""));
    }
  }
}

/** @type {WeakMap<Element, FrameDebugger>} */
const frameDebuggers = new WeakMap();

function startFrameDebuggers() {
  for (const root of document.querySelectorAll(".debugger")) {
    if (!frameDebuggers.has(root)) frameDebuggers.set(root, new FrameDebugger(/** @type {HTMLElement} */ (root)));
  }
}

document.addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!direction || event.altKey || event.metaKey || target.matches("input, select, .graph")) return;
  const root = target.closest(".debugger") ?? [...document.querySelectorAll(".debugger")].find((shown) => shown.checkVisibility());
  const active = root && frameDebuggers.get(root);
  if (!active) return;
  event.preventDefault();
  active.step(active.slider.valueAsNumber + direction);
});
document.addEventListener("screen-replaced", startFrameDebuggers);
startFrameDebuggers();
