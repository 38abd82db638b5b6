// Marks the words that changed, and those that carry facts and certainty.

/** The indexes of the chunks that are outside the longest run common to both. */
function differences(before, after) {
  const width = after.length + 1;
  const common = new Uint16Array((before.length + 1) * width);
  for (let i = before.length - 1; i >= 0; i--) {
    for (let j = after.length - 1; j >= 0; j--) {
      const at = i * width + j;
      common[at] =
        before[i].text === after[j].text ? common[at + width + 1] + 1 : Math.max(common[at + width], common[at + 1]);
    }
  }
  const [removed, added] = [new Set(), new Set()];
  for (let i = 0, j = 0; i < before.length || j < after.length;) {
    if (before[i]?.text === after[j]?.text) [i, j] = [i + 1, j + 1];
    else if (j === after.length || (i < before.length && common[(i + 1) * width + j] >= common[i * width + j + 1]))
      removed.add(i++);
    else added.add(j++);
  }
  return [removed, added];
}

/** Tags for the changed chunks of each side. A word that left one place and came to another has only moved. */
function changeTags(before, after) {
  const [removed, added] = differences(before, after);
  const tags = [
    new Map([...removed].map((index) => [index, "del"])),
    new Map([...added].map((index) => [index, "ins"])),
  ];
  for (const index of [...removed].filter((index) => /[\p{L}\p{N}]/u.test(before[index].text))) {
    const twin = [...added].find((other) => after[other].text === before[index].text);
    if (added.delete(twin)) {
      tags[0].set(index, "mark");
      tags[1].set(twin, "mark");
    }
  }
  return tags;
}

function markedRuns(text, chunks, changed, facts) {
  const tags = Array(text.length).fill("span");
  const roles = Array(text.length).fill("");
  for (const [index, tag] of changed)
    tags.fill(tag, changed.get(index - 1) === tag ? chunks[index - 1].end : chunks[index].start, chunks[index].end);
  const words = facts.length ? wordsOf(text) : [];
  for (const fact of facts) {
    for (const span of factSpans(fact, text, words)) roles.fill(fact.kind, ...span);
  }
  const runs = [];
  for (let start = 0, end = 1; start < text.length; end++) {
    if (tags[end] !== tags[start] || roles[end] !== roles[start]) {
      const [name, run] = [`${tags[start]}.${roles[start]}`, text.slice(start, end)];
      runs.push(name === "span." ? run : element(name, run));
      start = end;
    }
  }
  return runs;
}

/** The line's base and a wording of it, each as a list of nodes. */
function marked(line, text) {
  const [before, after] = [chunksOf(line.base), chunksOf(text)];
  const [removed, added] = text ? changeTags(before, after) : [new Map(), new Map()];
  return {
    base: markedRuns(line.base, before, removed, line.facts),
    voiced: markedRuns(text, after, added, line.facts),
  };
}
