// Sorts and filters the report's list of screens. The list reads without it.
"use strict";

/**
 * Names sort from A; figures from the largest. A second click turns the order round.
 * @param {HTMLTableElement} table
 * @param {HTMLTableCellElement} heading
 */
function sortScreens(table, heading) {
  const numeric = heading.classList.contains("number");
  const order = heading.getAttribute("aria-sort");
  const descending = order ? order === "ascending" : numeric;
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
  const rows = [...table.tBodies[0].rows].map((row) => ({ row, key: row.cells[heading.cellIndex].dataset.value ?? "" }));
  rows.sort((a, b) => (numeric ? Number(a.key) - Number(b.key) : a.key.localeCompare(b.key)) * (descending ? -1 : 1));
  table.tBodies[0].replaceChildren(...rows.map(({ row }) => row));
}

function startScreenList() {
  const table = /** @type {HTMLTableElement} */ (document.querySelector("#screens table"));
  for (const heading of table.rows[0].cells) {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    button.addEventListener("click", () => sortScreens(table, heading));
    heading.append(button);
  }
  const filter = /** @type {HTMLInputElement} */ (document.querySelector("#screens input"));
  filter.hidden = false;
  filter.addEventListener("input", () => {
    const wanted = filter.value.trim().toLowerCase();
    for (const row of table.tBodies[0].rows) row.hidden = !row.cells[0].textContent?.toLowerCase().includes(wanted);
  });
}

startScreenList();
