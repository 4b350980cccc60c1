// One box a passage, because a pasted passage may itself hold any separator.

import { element } from "./dom.js";

export function editPassages(list, addButton, texts) {
  function add(text) {
    const box = element("textarea", { name: "passage", rows: 4 }, text);
    const remove = element("button", { type: "button", class: "link" }, "Remove");
    const row = element("div", { class: "passage" }, element("label", {}), remove, box);
    remove.addEventListener("click", () => {
      row.remove();
      renumber();
      addButton.focus();
      list.dispatchEvent(new Event("input", { bubbles: true }));
    });
    list.append(row);
    renumber();
    return box;
  }

  // The server names a passage by its position.
  function renumber() {
    [...list.children].forEach((row, index) => {
      const [label, remove, box] = row.children;
      label.textContent = `Passage ${index + 1}`;
      label.htmlFor = box.id = `passage-${index + 1}`;
      remove.ariaLabel = `Remove passage ${index + 1}`;
    });
  }

  texts.forEach(add);
  addButton.addEventListener("click", () => add("").focus());
}
