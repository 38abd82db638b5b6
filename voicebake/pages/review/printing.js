// On paper the page is a table. It is built only when asked for, since it can have thousands of rows.

function printedRow(line) {
  const voicing = voicingOf(line);
  const marks = marked(line, voicing);
  const findings =
    (decisionOn(line) ? line.offers.find((offer) => offer.text === voicing) : line.offers[0])?.findings ?? [];
  const note = work.row(line.key)?.note ?? (decisionOn(line) && line.history.at(-1)?.note);
  return element(
    "tr",
    element(
      "td",
      element("b", speakerOf(line).name),
      element("small", dotted(line.kind, line.access, tellName(line))),
      element("small", shortId(line)),
    ),
    element("td.said", marks.base),
    element(
      "td",
      element("span.said", marks.voiced),
      findings.map((finding) => element("small", finding.message)),
      note && element("small", `Note: ${note}`),
    ),
    element(
      "td",
      statusOf(line).label,
      !decisionOn(line) && line.urgency !== "finding" && element("small", line.why),
      element("small", line.key.slice(0, 8)),
    ),
  );
}

/** Every line, unless the reviewer has chosen a filter or searched. */
function drawPrintout() {
  const view = { ...queue.view, ...(queue.view.filter === "undecided" && { filter: "all" }) };
  const lines = queue.arranged(view);
  const head = element(
    "tr",
    ["Speaker", "Base", "Voiced", "State"].map((name) => element("th", name)),
  );
  fill(
    byId("printout"),
    element("h1", document.title),
    element(
      "p",
      dotted(
        `${FILTERS[view.filter][0]}: ${lines.length}`,
        view.search && `search: ${view.search}`,
        "dots mark removed words, and a line added ones",
      ),
    ),
    element("table", element("thead", head), element("tbody", lines.map(printedRow))),
  );
}

function listenForPrinting() {
  addEventListener("beforeprint", drawPrintout);
  addEventListener("afterprint", () => fill(byId("printout")));
  matchMedia("print").addEventListener(
    "change",
    (event) => event.matches && !byId("printout").firstChild && drawPrintout(),
  );
}
