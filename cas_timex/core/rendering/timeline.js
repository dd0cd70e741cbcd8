// Connects the filters, the list of rows and the marks in the documents.
const TEXT_SCROLL_MARGIN_PIXELS = 90;

class Timeline {
  #element;
  #documents;
  #pane;
  #form;
  #list;
  #sources;
  #entries;
  #entriesByMark;
  #axis;
  #linkedMarks = [];

  constructor(element, pane, { sources, entries }) {
    [this.#element, this.#pane, this.#sources, this.#entries] = [element, pane, sources, entries];
    this.#documents = element.previousElementSibling;
    this.#form = element.querySelector("form");
    this.#list = new RowList(element.querySelector(".rows"));
    this.#entriesByMark = new Map(entries.filter((entry) => !entry.members).map((entry) => [entry.marks[0], entry]));
    // The timeline is written last, after the documents have streamed, and is first in the tab order.
    this.#documents.before(element);
    element.hidden = false;
    this.#setUpFilters();
    this.#setUpNavigation();
    this.#applyFilter();
    new ResizeObserver(() => this.#drawScale()).observe(element.querySelector(".scale"));
    addEventListener("beforeprint", () => this.#list.drawAllRows());
  }

  #setUpFilters() {
    const { source, type } = this.#form.elements;
    for (const { name, index } of this.#sources) source.add(new Option(name || `Document ${index + 1}`));
    source.hidden = this.#sources.length < 2;
    const presentTypes = new Set(this.#entries.map((entry) => entry.type));
    for (const checkbox of type) checkbox.parentElement.hidden = !presentTypes.has(checkbox.value);
    this.#form.addEventListener("input", () => this.#applyFilter());
    this.#form.elements.clear.addEventListener("click", () => this.#clearFilter());
    source.addEventListener("change", () => {
      const { section } = this.#sources[source.selectedIndex - 1] ?? {};
      if (section) this.#pane.revealElement(section);
    });
    const failedSections = this.#documents.querySelectorAll(".failed");
    const failures = this.#element.querySelector(".failures");
    failures.hidden = !failedSections.length;
    failures.textContent = `${formatCount(failedSections.length, "document")} not tagged`;
    let clickCount = 0;
    failures.addEventListener("click", () => {
      this.#pane.revealElement(failedSections[clickCount++ % failedSections.length]);
    });
  }

  #setUpNavigation() {
    const rows = this.#element.querySelector(".rows");
    rows.addEventListener("click", ({ target }) => {
      if (!target.closest(".row")) return;
      this.#selectEntry(+target.closest(".row").value);
      this.#linkedMarks[0].focus({ preventScroll: true });
    });
    this.#documents.addEventListener("click", ({ target }) => {
      if (target.matches("mark")) this.#selectMark(target);
    });
    this.#element.parentElement.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !this.#handleKey(event)) return;
      event.preventDefault();
      // A notebook has its own shortcuts for these keys.
      event.stopPropagation();
    });
  }

  // Returns true if `key` has a function on `target`.
  #handleKey({ key, target }) {
    const { search } = this.#form.elements;
    let focusTarget;
    if (key === "/" && !target.matches("input, select")) {
      focusTarget = search;
    } else if (target === search && ["ArrowDown", "Enter"].includes(key) && this.#list.entries.length) {
      focusTarget = this.#selectEntry(0);
    } else if (target.matches("mark") && ["Enter", "Escape"].includes(key)) {
      focusTarget = this.#selectMark(target);
    } else if (target.matches(".row")) {
      const index = this.#list.getTargetIndex(+target.value, key);
      if (index !== undefined) focusTarget = this.#selectEntry(index);
    }
    focusTarget?.focus({ preventScroll: true });
    return Boolean(focusTarget);
  }

  #readFilter() {
    const { search, source, type, from, to, confidence } = this.#form.elements;
    const [fromBounds, toBounds] = [from, to].map((input) => {
      const bounds = parseUnitBounds(input.value.trim());
      input.ariaInvalid = Boolean(input.value.trim()) && !bounds;
      return bounds;
    });
    return {
      terms: parseQuery(search.value),
      sourceIndex: source.selectedIndex - 1,
      types: new Set([...type].filter((checkbox) => checkbox.checked).map((checkbox) => checkbox.value)),
      from: fromBounds?.[0] ?? -Infinity,
      to: toBounds?.[1] ?? Infinity,
      minConfidence: +confidence.value,
    };
  }

  #applyFilter() {
    const filter = this.#readFilter();
    const entries = filterEntries(this.#entries, filter);
    this.#axis = createAxis(entries, filter.from, filter.to);
    const showsSource = this.#sources.length > 1 && filter.sourceIndex < 0;
    this.#list.setEntries(entries, (parent, entry) => drawRow(parent, entry, this.#axis, showsSource));
    this.#linkMarks([]);
    this.#drawScale();
    const undatedCount = entries.filter((entry) => !entry.isDated).length;
    const sourceCount = new Set(entries.map((entry) => entry.source)).size;
    this.#element.querySelector(".count").textContent =
      formatCount(entries.length, "row") +
      (this.#sources.length > 1 ? ` in ${formatCount(sourceCount, "document")}` : "") +
      (undatedCount ? `, ${undatedCount.toLocaleString("en")} undated` : "");
    this.#form.elements.threshold.value = `${filter.minConfidence}%`;
  }

  #clearFilter() {
    this.#form.reset();
    this.#applyFilter();
  }

  #drawScale() {
    const { from, to } = this.#form.elements;
    const background = drawScale(this.#element.querySelector(".scale"), this.#axis, this.#list.entries, (bin) => {
      [from.value, to.value] = [bin.from, bin.to];
      this.#applyFilter();
    });
    this.#element.style.setProperty("--grid", background);
  }

  // Selects the row at `index`, shows its mentions in the text, and returns the row.
  #selectEntry(index) {
    const row = this.#list.selectRow(index);
    this.#linkMarks(this.#list.entries[index].marks);
    this.#pane.revealElement(this.#linkedMarks[0], TEXT_SCROLL_MARGIN_PIXELS);
    return row;
  }

  // Selects and returns the row of `mark`. The filters are cleared if they hide it.
  #selectMark(mark) {
    if (this.#linkedMarks.includes(mark)) return this.#selectEntry(this.#list.selectedIndex);
    const mention = this.#entriesByMark.get(mark);
    const findIndex = () => this.#list.entries.findIndex((entry) => entry === mention || entry === mention.period);
    if (findIndex() < 0) this.#clearFilter();
    const index = findIndex();
    this.#linkMarks(this.#list.entries[index].marks);
    return this.#list.selectRow(index);
  }

  #linkMarks(marks) {
    for (const mark of this.#linkedMarks) mark.classList.remove("linked");
    for (const mark of marks) mark.classList.add("linked");
    this.#linkedMarks = marks;
  }
}

for (const element of document.querySelectorAll(".cas-timex .documents:not(.grouped)")) {
  const pane = new DocumentPane(element);
  const content = readView(element);
  if (content.entries.length) new Timeline(element.nextElementSibling, pane, content);
}
