// The scrolling list of rows. A chunk of rows is drawn when it nears the viewport, not when the filter changes.
const CHUNK_SIZE = 40;
const PAGE_ROW_COUNT = 10;

// Scrolls `pane` alone until `element` is visible. scrollIntoView would also scroll a notebook.
function scrollToElement(pane, element, margin = 0) {
  const [outer, inner] = [pane.getBoundingClientRect(), element.getBoundingClientRect()];
  if (inner.top >= outer.top + margin && inner.bottom <= outer.bottom - margin) return;
  pane.scrollTop += inner.top - outer.top - Math.max(margin, (outer.height - inner.height) / 2);
}

class RowList {
  entries = [];
  selectedIndex = -1;
  #element;
  #drawRow;
  #observer;
  #rows = [];
  // The list is one tab stop, and the arrow keys move it.
  #tabStop;

  constructor(element) {
    this.#element = element;
    const drawVisibleChunks = (changes) => {
      for (const { isIntersecting, target } of changes) {
        if (isIntersecting && target.isConnected) this.#drawChunk(+target.dataset.index);
      }
    };
    this.#observer = new IntersectionObserver(drawVisibleChunks, { root: element, rootMargin: "100% 0px" });
  }

  // Replaces the rows. `drawRow(parent, entry)` returns the element of one.
  setEntries(entries, drawRow) {
    [this.entries, this.selectedIndex, this.#drawRow, this.#rows] = [entries, -1, drawRow, []];
    this.#observer.disconnect();
    this.#element.replaceChildren();
    this.#element.scrollTop = 0;
    for (let first = 0; first < entries.length; first += CHUNK_SIZE) {
      const chunk = appendElement(this.#element, "div", "chunk");
      chunk.dataset.index = first / CHUNK_SIZE;
      chunk.style.setProperty("--row-count", Math.min(CHUNK_SIZE, entries.length - first));
      this.#observer.observe(chunk);
    }
    if (entries.length) this.#setTabStop(this.#getRow(0));
    else appendElement(this.#element, "p", "note", "No row matches the filters.");
  }

  // Selects the row at `index`, scrolls to it, and returns it.
  selectRow(index) {
    this.#rows[this.selectedIndex]?.removeAttribute("aria-current");
    this.selectedIndex = index;
    // The rows around it must have their final height before the list scrolls.
    for (const offset of [-CHUNK_SIZE / 2, CHUNK_SIZE / 2]) this.#getRow(this.#clampIndex(index + offset));
    const row = this.#getRow(index);
    row.setAttribute("aria-current", "true");
    this.#setTabStop(row);
    scrollToElement(this.#element, row);
    return row;
  }

  // Returns the index of the row that `key` moves to from `index`, or undefined if it is no navigation key.
  getTargetIndex(index, key) {
    const distances = { ArrowDown: 1, ArrowUp: -1, PageDown: PAGE_ROW_COUNT, PageUp: -PAGE_ROW_COUNT };
    const distance = { ...distances, Home: -Infinity, End: Infinity }[key];
    return distance && this.#clampIndex(index + distance);
  }

  drawAllRows() {
    for (const chunk of this.#element.querySelectorAll(".chunk:empty")) this.#drawChunk(+chunk.dataset.index);
  }

  #clampIndex(index) {
    return Math.max(0, Math.min(index, this.entries.length - 1));
  }

  #setTabStop(row) {
    if (this.#tabStop) this.#tabStop.tabIndex = -1;
    this.#tabStop = Object.assign(row, { tabIndex: 0 });
  }

  #getRow(index) {
    this.#drawChunk(Math.floor(index / CHUNK_SIZE));
    return this.#rows[index];
  }

  #drawChunk(chunkIndex) {
    const chunk = this.#element.children[chunkIndex];
    if (chunk.hasChildNodes()) return;
    const first = chunkIndex * CHUNK_SIZE;
    for (let index = first; index < Math.min(first + CHUNK_SIZE, this.entries.length); index++) {
      const entry = this.entries[index];
      if (!entry.isDated && this.entries[index - 1]?.isDated !== false) appendElement(chunk, "h3", "", "Undated");
      this.#rows[index] = Object.assign(this.#drawRow(chunk, entry), { tabIndex: -1, value: index });
    }
  }
}
