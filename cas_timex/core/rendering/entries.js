// The entries of the timeline, one for each mention and each period, and their filter.
const NEARBY_TEXT_LENGTH = 200;
const MIN_SENTENCE_LETTER_COUNT = 8;

// Returns a function that slices `text` by offsets in code points, which a JavaScript string does not count.
function createSlicer(text) {
  if (!/[\u{10000}-\u{10ffff}]/u.test(text)) return (begin, end) => text.slice(begin, end);
  const characters = [...text];
  return (begin, end) => characters.slice(begin, end).join("");
}

function readSection(section, index) {
  const data = JSON.parse(section.querySelector("script").textContent);
  const marks = section.querySelectorAll("mark");
  const source = {
    index,
    section,
    name: section.querySelector("h2")?.textContent ?? "",
    sliceText: createSlicer(section.querySelector(".text").textContent),
  };
  const mentions = data.timexes.map((record, markIndex) => ({
    ...record,
    source,
    marks: [marks[markIndex]],
    label: formatValue(record.value),
    nextSentenceBegin: data.timexes[markIndex + 1]?.sentence?.[0],
  }));
  const periods = data.periods.map(({ span, interval, members: memberIndexes }) => {
    const members = memberIndexes.map((memberIndex) => mentions[memberIndex]);
    const listValues = (name) => members.map((member) => member[name]).filter((value) => value !== undefined);
    const period = {
      span,
      interval,
      source,
      members,
      type: "period",
      marks: members.flatMap((member) => member.marks),
      label: formatPeriod(interval),
      sentence: members[0].sentence,
      event: listValues("event")[0],
      zone: [...new Set(listValues("zone"))].join(", "),
      rrule: listValues("rrule")[0],
      confidence: listValues("confidence").sort((a, b) => a - b)[0],
    };
    for (const member of members) member.period ??= period;
    return period;
  });
  return { source, entries: [...periods, ...mentions] };
}

// Returns the UTC offset that most entries state, or 0. The page's clock runs at this offset.
function findPageOffset(entries) {
  const offsets = entries.map(({ interval }) => parseOffset(interval?.[0] ?? "")).filter(Number.isFinite);
  return [...Map.groupBy(offsets, (offset) => offset)].sort((a, b) => b[1].length - a[1].length)[0]?.[0] ?? 0;
}

// Returns the documents of `view`, and their entries in order of time, with the undated ones last.
// `start` and `end` are infinite for an open end, and NaN for an undated entry.
function readView(view) {
  const sections = [...view.querySelectorAll("section:not(.failed)")].map(readSection);
  const entries = sections.flatMap((section) => section.entries);
  const pageOffset = findPageOffset(entries);
  for (const entry of entries) {
    const [start, end] = entry.interval ?? [];
    entry.start = start ? parseTimestamp(start, pageOffset) : -Infinity;
    entry.end = end ? parseTimestamp(end, pageOffset) : Infinity;
    entry.isDated = Boolean(start || end) && entry.start <= entry.end;
    if (!entry.isDated) entry.start = entry.end = NaN;
    entry.sortKey = !entry.isDated ? Infinity : start ? entry.start : entry.end - 1;
  }
  entries.sort(
    (a, b) => a.sortKey - b.sortKey || b.end - a.end || a.source.index - b.source.index || a.span[0] - b.span[0],
  );
  return { sources: sections.map((section) => section.source), entries };
}

// Returns the offsets of the sentence of `entry`. Without the relations engine, they are those of the nearby text.
function getContextSpan({ sentence, span: [begin, end] }) {
  const [first, last] = sentence ?? [begin - NEARBY_TEXT_LENGTH, end + NEARBY_TEXT_LENGTH];
  return [Math.max(Math.min(first, begin), 0), Math.max(last, end)];
}

// Returns the text up to the next dated sentence if the sentence of `entry` has almost no words, as in a log's heading.
function getContinuation(entry) {
  const [begin, end] = getContextSpan(entry);
  const { source, span } = entry;
  const letters = (source.sliceText(begin, span[0]) + source.sliceText(span[1], end)).match(/\p{L}/gu) ?? [];
  if (entry.event || letters.length >= MIN_SENTENCE_LETTER_COUNT) return "";
  const { nextSentenceBegin = Infinity } = entry.members?.at(-1) ?? entry;
  return source.sliceText(end, Math.min(end + NEARBY_TEXT_LENGTH, nextSentenceBegin));
}

function normalizeForSearch(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/\s+/g, " ").toLowerCase();
}

// Returns the words and the quoted phrases of `query`.
function parseQuery(query) {
  return [...normalizeForSearch(query).matchAll(/"([^"]+)"?|[^\s"]+/g)].map(([word, phrase]) => phrase ?? word);
}

function getSearchText(entry) {
  if (entry.searchText === undefined) {
    const { source, label, zone, rrule, members = [entry] } = entry;
    const context = source.sliceText(...getContextSpan(entry)) + getContinuation(entry);
    const values = members.map((member) => member.value);
    entry.searchText = normalizeForSearch([context, source.name, label, ...values, zone, rrule].join(" "));
  }
  return entry.searchText;
}

// Returns the entries that pass `filter`. A period that passes replaces the entries of its mentions.
function filterEntries(entries, { terms, sourceIndex, types, from, to, minConfidence }) {
  const hasDateRange = Number.isFinite(from) || Number.isFinite(to);
  const isMatch = (entry) =>
    types.has(entry.type) &&
    (sourceIndex < 0 || entry.source.index === sourceIndex) &&
    (entry.confidence ?? 100) >= minConfidence &&
    (!hasDateRange || (entry.start < to && entry.end > from && from < to)) &&
    terms.every((term) => getSearchText(entry).includes(term));
  return entries.filter((entry) => isMatch(entry) && !(entry.period && isMatch(entry.period)));
}
