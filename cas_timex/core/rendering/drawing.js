// The elements of the rows and of the axis. Text from a document is only ever assigned to `textContent`.
const MAX_CONTEXT_LENGTH = 110;
const MAX_BIN_COUNT = 48;
const TICK_SPACING_PIXELS = 62;

function appendElement(parent, tag, className = "", textContent = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent }));
}

function formatCount(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

function setExtent(element, left, right) {
  Object.assign(element.style, { left: `${100 * left}%`, width: `${100 * (right - left)}%` });
}

// Returns `text` with single spaces, shortened to the words near the ends that `keepsStart` and `keepsEnd` select.
function shortenText(text, keepsStart, keepsEnd) {
  const line = text.replace(/\s+/g, " ");
  if (line.length <= MAX_CONTEXT_LENGTH * (keepsStart + keepsEnd + 0.2)) return line;
  const start = keepsStart ? line.slice(0, MAX_CONTEXT_LENGTH).replace(/ \S*$/, " ") : "";
  const end = keepsEnd ? line.slice(-MAX_CONTEXT_LENGTH).replace(/^\S* /, " ") : "";
  return `${start}…${end}`.toWellFormed();
}

function drawSentence(parent, entry) {
  const sentence = Object.assign(appendElement(parent, "span", "sentence"), { dir: "auto" });
  const { span, event, source } = entry;
  const highlights = [[...span, "words"]];
  if (event && (event[1] <= span[0] || event[0] >= span[1])) highlights.push([...event, "event"]);
  let [offset, contextEnd] = getContextSpan(entry);
  for (const [index, [begin, end, className]] of highlights.sort((a, b) => a[0] - b[0]).entries()) {
    sentence.append(shortenText(source.sliceText(offset, begin), index > 0, true));
    appendElement(sentence, "span", className, shortenText(source.sliceText(begin, end), true, true));
    offset = end;
  }
  sentence.append(shortenText(source.sliceText(offset, contextEnd), true, false));
  appendElement(sentence, "span", "continuation", shortenText(getContinuation(entry), true, false));
}

function drawRow(parent, entry, axis, showsSource) {
  const row = appendElement(parent, "button", `row ${entry.type}`);
  const time = appendElement(row, "span", "when");
  const value = appendElement(time, "span", "value");
  // A period's label wraps between its bounds, not at a hyphen.
  for (const part of entry.label.split(/(?<= – )/)) appendElement(value, "span", "", part);
  const confidence = entry.confidence === undefined ? "" : `${entry.confidence}%`;
  for (const details of [[entry.zone, entry.qualifiers], [entry.type, confidence]]) {
    if (details.some(Boolean)) appendElement(time, "span", "details", details.filter(Boolean).join(" · "));
  }
  const description = appendElement(row, "span", "what");
  drawSentence(description, entry);
  if (entry.rrule) appendElement(description, "span", "details", entry.rrule);
  if (showsSource) appendElement(description, "span", "details source", entry.source.name);
  if (entry.isDated) {
    const bar = appendElement(appendElement(row, "span", "track"), "span", "bar");
    setExtent(bar, axis.getPosition(entry.start), axis.getPosition(entry.end));
    bar.classList.toggle("open-start", entry.start < axis.min);
    bar.classList.toggle("open-end", entry.end > axis.max);
  }
  return row;
}

// Returns the year, the day or the time of `limit`: the largest that tells it from `linearBound`.
function formatLimit(limit, linearBound) {
  if (Math.abs(limit - linearBound) > 366 * DAY) return formatTimestamp(limit, 1);
  const [day, time] = formatTimestamp(limit, 5).split("T");
  return day === formatTimestamp(linearBound, 3) ? time : day;
}

// Draws the histogram and the ticks in `scale`. Returns the CSS background that continues them through the rows.
function drawScale(scale, axis, entries, selectBin) {
  scale.replaceChildren();
  if (!axis) return "none";
  const bins = listBins(axis, entries, MAX_BIN_COUNT);
  const maxCount = Math.max(...bins.map((bin) => bin.count));
  for (const bin of bins) {
    const column = appendElement(scale, "span", "bin");
    setExtent(column, axis.getPosition(bin.start), axis.getPosition(bin.end));
    column.style.setProperty("--share", bin.count / maxCount);
    column.title = `${bin.from} – ${bin.to}: the start of ${formatCount(bin.count, "row")}. Click to zoom in.`;
    column.addEventListener("click", () => selectBin(bin));
  }
  const tickCount = Math.max(2, (scale.clientWidth * (axis.right - axis.left)) / TICK_SPACING_PIXELS);
  const stripes = [];
  for (const { position, label, context } of listTicks(axis, tickCount)) {
    const tick = appendElement(scale, "span", "tick", label);
    tick.style.left = `${100 * position}%`;
    tick.dataset.context = context;
    stripes.push(["--rule", position, `calc(${100 * position}% + 1px)`]);
  }
  if (axis.min < axis.low) {
    appendElement(scale, "span", "limit first", `‹ ${formatLimit(axis.min, axis.low)}`);
    stripes.push(["--tint", 0, `${100 * axis.left}%`]);
  }
  if (axis.max > axis.high) {
    appendElement(scale, "span", "limit last", `${formatLimit(axis.max - 1, axis.high)} ›`);
    stripes.push(["--tint", axis.right, "100%"]);
  }
  const toGradient = ([color, start, end]) =>
    `linear-gradient(90deg, transparent ${100 * start}%, var(${color}) 0 ${end}, transparent 0)`;
  return stripes.map(toGradient).join(", ") || "none";
}
