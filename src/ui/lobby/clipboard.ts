/** Plain http has no clipboard API, but still has the command that copies a selection. */
function copyBySelection(text: string, beside: HTMLElement): boolean {
  const field = document.createElement('textarea');
  field.value = text;
  field.readOnly = true;
  field.className = 'visually-hidden';
  // Not in the body, which is inert while a sheet is open.
  beside.after(field);
  field.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing has replaced it on plain http.
  const copied = document.execCommand('copy');
  field.remove();
  beside.focus();
  return copied;
}

/** Whether it worked. `button` is the one that was pressed. */
export async function copyText(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text, button);
  }
}
