// ISO 8601 text and timestamps. A timestamp counts milliseconds on the page's clock, whatever the reader's time zone.
const MINUTE = 60_000;
const DAY = 1440 * MINUTE;
const ISO_PATTERN = /^([+-]\d{4,6}|\d{4})(?:-(\d\d)(?:-(\d\d)(?:[T ](\d\d)(?::(\d\d)(?::(\d\d))?)?)?)?)?/;
const FIRST_FIELDS = [0, 1, 1, 0, 0, 0];

// Returns the fields that `iso` states, from the year to the second.
function parseFields(iso) {
  return ISO_PATTERN.exec(iso)?.slice(1).filter(Boolean).map(Number);
}

// Date.UTC is not used, because it reads the years 0 to 99 as 1900 to 1999.
function toTimestamp(fields) {
  const [year, month, day, hour, minute, second] = FIRST_FIELDS.map((first, index) => fields[index] ?? first);
  return new Date(0).setUTCFullYear(year, month - 1, day) + (hour * 60 + minute) * MINUTE + second * 1000;
}

function toFields(timestamp) {
  return parseFields(new Date(timestamp).toISOString());
}

// Returns `timestamp` in ISO 8601 with `fieldCount` fields: 1 gives the year, 3 the day and 5 the minute.
function formatTimestamp(timestamp, fieldCount) {
  const [year, ...others] = toFields(timestamp).slice(0, fieldCount);
  const sign = year < 0 ? "-" : year > 9999 ? "+" : "";
  const padded = others.map((field, index) => "--T::"[index] + String(field).padStart(2, "0"));
  return sign + String(Math.abs(year)).padStart(4, "0") + padded.join("");
}

// Returns the UTC offset of `iso` in milliseconds, or undefined if it has none.
function parseOffset(iso) {
  const match = /T.*(?:Z|([+-])(\d\d):?(\d\d)?)$/.exec(iso);
  if (!match) return undefined;
  const [, sign, hours = 0, minutes = 0] = match;
  return (sign === "-" ? -1 : 1) * (hours * 60 + +minutes) * MINUTE;
}

// Returns the timestamp of `iso` on a clock at `pageOffset`, or NaN. A time without an offset is on that clock already.
function parseTimestamp(iso, pageOffset) {
  const fields = parseFields(iso);
  return fields ? toTimestamp(fields) + pageOffset - (parseOffset(iso) ?? pageOffset) : NaN;
}

// Returns the [start, end] of the year, month, day or time that `text` names, or undefined if it names none.
function parseUnitBounds(text) {
  if (ISO_PATTERN.exec(text)?.[0] !== text) return undefined;
  const fields = parseFields(text);
  const bounds = [toTimestamp(fields), toTimestamp(fields.with(-1, fields.at(-1) + 1))];
  const exists = bounds.every(Number.isFinite) && fields.every((field, index) => field === toFields(bounds[0])[index]);
  return exists ? bounds : undefined;
}

// Returns the label of a TIMEX3 value. A century such as "18" or a decade such as "199" is shown as its years.
function formatValue(value = "no value") {
  if (/^\d{2,3}$/.test(value)) return `${value.padEnd(4, "0")} – ${value.padEnd(4, "9")}`;
  return value.replace(/(?<=^\d{4}-\d\d-\d\d)T(?=\d)/, " ");
}

// Returns the label of a half-open interval. Its dates name the first and the last unit inside it: years if both
// bounds are the start of a year, else months if both are the start of a month, else days.
function formatPeriod(bounds) {
  const areAligned = (suffix) => bounds.every((iso) => !iso || iso.endsWith(suffix));
  const fieldCount = areAligned("-01-01") ? 1 : areAligned("-01") ? 2 : 3;
  const [first, last] = bounds.map((iso, index) => {
    const timestamp = parseTimestamp(iso ?? "", 0) - index * DAY;
    if (iso?.includes("T")) return formatValue(iso.replace(/(T\d\d:\d\d):00/, "$1"));
    return Number.isFinite(timestamp) ? formatTimestamp(timestamp, fieldCount) : iso;
  });
  if (!first || !last) return first ? `from ${first}` : last ? `until ${last}` : "no value";
  if (first === last) return first;
  const [lastDay, lastTime] = last.split(" ");
  return `${first} – ${lastTime && first.startsWith(lastDay) ? lastTime : last}`;
}
