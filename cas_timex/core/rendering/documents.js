// The pane of documents. It shows one group of sections at a time, because the layout of thousands takes seconds.
// timeline.css has the same number, for the time before the script runs.
const GROUP_SIZE = 20;

class DocumentPane {
  #element;
  #sections;
  #pager;
  #groupIndex = -1;

  constructor(element) {
    this.#element = element;
    this.#sections = [...element.children];
    this.#pager = appendElement(element, "div", "pager");
    this.#pager.hidden = this.#sections.length <= GROUP_SIZE;
    for (const [label, step] of [["Previous", -1], ["Next", 1]]) {
      const button = appendElement(this.#pager, "button", "", label);
      button.addEventListener("click", () => this.#showGroup(this.#groupIndex + step));
    }
    appendElement(this.#pager, "span");
    for (const type of ["mouseover", "focusin"]) {
      element.addEventListener(type, ({ target }) => target.matches("mark") && this.#positionTooltip(target));
    }
    element.classList.add("grouped");
    this.#showGroup(0);
  }

  // Scrolls to `element`, which is a section or is inside one, and leaves `margin` pixels around it.
  revealElement(element, margin) {
    this.#showGroup(Math.floor(this.#sections.indexOf(element.closest("section")) / GROUP_SIZE));
    scrollToElement(this.#element, element, margin);
  }

  // Moves the tooltip of `mark` to the left by as much as the pane would clip.
  #positionTooltip(mark) {
    const availableWidth = mark.closest(".text").getBoundingClientRect().right - mark.getClientRects()[0].left;
    const { width } = getComputedStyle(mark, "::after");
    mark.style.setProperty("--tooltip-left", `min(0px, ${availableWidth}px - ${width})`);
  }

  #getGroup(index) {
    return index < 0 ? [] : this.#sections.slice(index * GROUP_SIZE, (index + 1) * GROUP_SIZE);
  }

  #showGroup(index) {
    const group = this.#getGroup(index);
    if (index === this.#groupIndex || !group.length) return;
    for (const section of this.#getGroup(this.#groupIndex)) section.classList.remove("shown");
    for (const section of group) section.classList.add("shown");
    this.#groupIndex = index;
    this.#element.scrollTop = 0;
    const [first, last, total] = [index * GROUP_SIZE + 1, index * GROUP_SIZE + group.length, this.#sections.length];
    const [previous, next, label] = this.#pager.children;
    [previous.ariaDisabled, next.ariaDisabled] = [first === 1, last === total];
    label.textContent = `${first.toLocaleString("en")}–${last.toLocaleString("en")} of ${formatCount(total, "document")}`;
  }
}
