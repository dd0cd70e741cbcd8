// The time axis: its linear range, its ticks and its histogram bins.
const TRIMMED_SHARE = 0.2;
const OUTLIER_DISTANCE = 2;
const OUTLIER_ZONE_WIDTH = 0.09;
const EDGE_WIDTH = 0.02;
const FIELD_LENGTHS = [365.25 * DAY, 30.44 * DAY, DAY, 60 * MINUTE, MINUTE];
// [index of a field, step in that field], in ascending length.
const STEPS = [
  [4, [1, 5, 15, 30]],
  [3, [1, 3, 6, 12]],
  [2, [1, 2, 7, 15]],
  [1, [1, 2, 3, 6]],
  [0, [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 50_000, 200_000]],
].flatMap(([field, sizes]) => sizes.map((size) => [field, size]));

// Returns the range of the sorted `timestamps` without outliers. The core is the shortest range that holds all but
// TRIMMED_SHARE of them, and an outlier is more than OUTLIER_DISTANCE core lengths away from it.
function findLinearRange(timestamps) {
  const trimmedCount = timestamps.length < 5 ? 0 : Math.max(2, Math.floor(timestamps.length * TRIMMED_SHARE));
  let [low, high] = [-Infinity, Infinity];
  for (let index = 0; index <= trimmedCount; index++) {
    const [first, last] = [timestamps[index], timestamps.at(index - trimmedCount - 1)];
    if (last - first < high - low) [low, high] = [first, last];
  }
  const margin = OUTLIER_DISTANCE * (high - low);
  return [timestamps.find((time) => time >= low - margin), timestamps.findLast((time) => time <= high + margin)];
}

// Returns the axis for `entries` between `from` and `to`, or undefined if they have no bounds.
// Outliers are compressed into a zone at either end. `getPosition` maps a timestamp to a share of the width.
function createAxis(entries, from, to) {
  const bounds = entries.flatMap(({ start, end }) => [Math.max(start, from), Math.min(end, to)]);
  const timestamps = Float64Array.from(new Set(bounds.filter(Number.isFinite))).sort();
  if (!timestamps.length) return undefined;
  const [low, high] = timestamps.length > 1 ? findLinearRange(timestamps) : [timestamps[0] - DAY, timestamps[0] + DAY];
  const [min, max] = [Math.min(timestamps[0], low), Math.max(timestamps.at(-1), high)];
  const left = min < low ? OUTLIER_ZONE_WIDTH : EDGE_WIDTH;
  const right = 1 - (max > high ? OUTLIER_ZONE_WIDTH : EDGE_WIDTH);
  function getPosition(time) {
    if (time < min || time > max) return time < min ? 0 : 1;
    if (time < low) return left - ((left - EDGE_WIDTH) * (low - time)) / (low - min);
    if (time > high) return right + ((1 - EDGE_WIDTH - right) * (time - high)) / (max - high);
    return left + ((right - left) * (time - low)) / (high - low);
  }
  return { min, low, high, max, left, right, getPosition };
}

// Returns about `maxCount` or fewer calendar boundaries that enclose the linear range, and the field that they step in.
function listBoundaries({ low, high }, maxCount) {
  const [field, size] = STEPS.find(([field, size]) => FIELD_LENGTHS[field] * size * maxCount >= high - low);
  const fields = toFields(low).slice(0, field + 1);
  fields[field] = Math.floor((fields[field] - FIRST_FIELDS[field]) / size) * size + FIRST_FIELDS[field];
  const boundaries = [toTimestamp(fields)];
  while (boundaries.at(-1) < high) {
    fields[field] += size;
    boundaries.push(toTimestamp(fields));
  }
  return { field, boundaries: boundaries.filter(Number.isFinite) };
}

// Returns the ticks inside the linear range. A label omits the fields that it shares with the one before it.
function listTicks(axis, maxCount) {
  const { field, boundaries } = listBoundaries(axis, maxCount);
  const times = boundaries.filter((time) => time >= axis.low && time <= axis.high);
  const labels = times.map((time) => formatTimestamp(time, field > 2 ? 5 : field + 1));
  return times.map((time, index) => {
    const [, context, rest] = /^(.*T|-?\d+-(?=\d\d-))?(.*)$/.exec(labels[index]);
    const isContextNew = context && !labels[index - 1]?.startsWith(context);
    return { position: axis.getPosition(time), label: rest, context: isContextNew ? context.slice(0, -1) : "" };
  });
}

// Returns the non-empty histogram bins, each with the values of the date filter that select it.
function listBins(axis, entries, maxCount) {
  const { field, boundaries } = listBoundaries(axis, maxCount);
  const edges = [axis.min, ...boundaries.filter((time) => time > axis.low && time < axis.high), axis.max];
  if (axis.min < axis.low) edges.splice(1, 0, axis.low);
  if (axis.max > axis.high) edges.splice(-1, 0, axis.high);
  const bins = edges.slice(1).map((end, index) => ({ start: edges[index], end, count: 0 }));
  for (const { sortKey } of entries) {
    if (Number.isFinite(sortKey)) (bins.find(({ end }) => sortKey < end) ?? bins.at(-1)).count++;
  }
  const formatBound = (time) => formatTimestamp(time, field > 2 ? 5 : 3);
  return bins
    .filter(({ count }) => count)
    .map((bin) => ({ ...bin, from: formatBound(bin.start), to: formatBound(bin.end - 1) }));
}
