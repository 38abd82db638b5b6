// Looks for the facts that the export lists. It is only a quick warning: the checks run at import.

function factSpans(fact, text, words, { inAnyForm = true } = {}) {
  if (fact.kind === "placeholder") {
    const spans = [];
    for (let at = text.indexOf(fact.text); at >= 0; at = text.indexOf(fact.text, at + fact.text.length)) {
      spans.push([at, at + fact.text.length]);
    }
    return spans;
  }
  const forms = typeof fact.forms === "string" ? DATA.words.classes[fact.forms] : fact.forms;
  const spans = spansOf(inAnyForm ? [fact.text, ...forms] : [fact.text], words);
  const needsCapital = fact.kind === "name" && /^\p{Lu}/u.test(fact.text);
  return needsCapital ? spans.filter(([start]) => /^\p{Lu}/u.test(text.slice(start))) : spans;
}

/** Two hedges of one class, or a placeholder that comes twice, must both be there. */
function lostFacts(facts, text) {
  const words = wordsOf(text);
  const alike = new Map();
  for (const fact of facts) {
    const group = `${fact.kind} ${typeof fact.forms === "string" ? fact.forms : fact.text}`;
    alike.set(group, [...(alike.get(group) ?? []), fact]);
  }
  const isVerbatim = (fact) => factSpans(fact, text, words, { inAnyForm: false }).length > 0;
  return [...alike.values()].flatMap((group) => {
    const found = factSpans(group[0], text, words).length;
    return group.sort((one, other) => isVerbatim(other) - isVerbatim(one)).slice(found);
  });
}

function wasPassed(offer) {
  return offer && !offer.isLocal && !offer.findings.some((finding) => finding.isError);
}

/** In a wording that the checks have passed, a fact that is not found here is there in a form that only they know. */
function lostSince(facts, text, offer) {
  const excused = wasPassed(offer) ? lostFacts(facts, offer.text) : [];
  return lostFacts(facts, text).filter((fact) => !excused.includes(fact));
}

/** The negations, hedges and numbers in the text of which neither the base nor a wording that passed has any. */
function gainedSince(line, text, offer) {
  const words = wordsOf(text);
  const known = wordsOf(wasPassed(offer) ? `${line.base} . ${offer.text}` : line.base);
  const values = words.map((word) => word.text).filter((word) => /^\d/.test(word) && word !== "1");
  const sought = [
    ...Object.entries(DATA.words.classes).map(([name, forms]) => [name === "negation" ? name : "hedge", forms]),
    ...[...new Set(values)].map((value) => ["number", [value]]),
  ];
  const kept = line.facts.flatMap((fact) => factSpans(fact, text, words));
  const isNew = ([start, end]) => !kept.some(([from, to]) => from < end && start < to);
  return sought.flatMap(([kind, forms]) => {
    const span = !spansOf(forms, known).length && spansOf(forms, words).find(isNew);
    return span ? [{ kind, text: text.slice(...span) }] : [];
  });
}

function factChips(facts, lost, gained = []) {
  const chip = (fact) => {
    const isLost = lost.includes(fact);
    const text = element("b", fact.text === "\n" ? "line break" : fact.text);
    return isLost
      ? element("li.lost", `✗ lost the ${fact.kind} `, text)
      : element("li.kept", "✓ ", text, " ", element("small", fact.kind));
  };
  const added = (fact) => element("li.gained", `✗ added the ${fact.kind} `, element("b", fact.text));
  return element("ul.chips", facts.map(chip), gained.map(added));
}
