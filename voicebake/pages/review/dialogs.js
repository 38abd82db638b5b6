// What opens over the page. Enter confirms and Esc cancels, as in the terminal.

function isDialogOpen() {
  return Boolean(document.querySelector("dialog[open]"));
}

/** `confirm` closes it by calling `close`, so that a refusal can leave the reviewer's text in place. */
function openDialog({ title, body, label, confirm, onClose, wouldLoseText, cancelLabel = "Cancel" }) {
  const dialog = element("dialog");
  let isClosed = false;
  const close = () => {
    if (isClosed) return;
    isClosed = true;
    dialog.close();
    dialog.remove();
    onClose?.();
    app.focusCard();
  };
  let isBusy = false;
  const submit = async () => {
    if (isBusy) return;
    isBusy = true;
    await app.guarded(() => confirm(close));
    isBusy = false;
  };
  let hasAsked = false;
  const cancel = () => {
    if (isBusy) return;
    if (hasAsked || !wouldLoseText?.()) return close();
    hasAsked = true;
    fill(dialog.querySelector(".problem"), "What you typed is not kept. Cancel again to discard it.");
  };
  const submitButton = confirm && button("primary", submit, element("span", label), keyCap("Enter"));
  const buttons = element(
    "div.buttons",
    button("", cancel, confirm ? cancelLabel : "Close", keyCap("Esc")),
    submitButton,
  );
  fill(
    dialog,
    element("h2", title),
    element("div.content", body),
    withProperties(element("p.problem"), { role: "alert" }),
    buttons,
  );
  withProperties(dialog, { ariaLabel: title, onclose: close, oninput: () => (hasAsked = false) });
  dialog.onkeydown = (event) => {
    // What is typed during a wait would be lost when the dialog closes.
    if (isBusy && !event.ctrlKey && !event.metaKey) return event.preventDefault();
    if (event.key === "Escape" && !event.isComposing) {
      event.preventDefault();
      if (!event.repeat) cancel();
    }
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.target.matches("button") || !confirm)
      return;
    event.preventDefault();
    if (!event.repeat) submit();
  };
  document.body.append(dialog);
  dialog.showModal();
  return { dialog, close, submit, relabel: (text) => fill(submitButton.firstChild, text) };
}

function field(label, control) {
  return element("label", element("span", label), control);
}

function typed(control) {
  // A paste can end in half of a character, which no file can hold.
  return control.value
    .replace(/\p{Cs}/gu, "")
    .normalize("NFC")
    .trim();
}

/** `answered` throws to keep the dialog open with its message. */
function ask({ title, context, question, label, value = "", rows = 0, isPrecious = false, answered }) {
  const control = withProperties(rows ? element("textarea") : element("input"), {
    value,
    autofocus: true,
    ...(rows && { rows }),
  });
  const confirm = async (close) => {
    await answered(typed(control));
    close();
  };
  const wouldLoseText = () => isPrecious && typed(control) !== value;
  openDialog({ title, body: [context, field(question, control)], label, confirm, wouldLoseText });
  control.setSelectionRange(value.length, value.length);
}

function showHelp() {
  openDialog({ title: "How to review", body: byId("help").content.cloneNode(true) });
}
