// When its server goes away, Streamlit opens a dialog that covers the page and takes the keyboard.

/** Closes any dialog that opens while `busy()`, then calls `restore()`. Returns an observer to disconnect. */
export function closeDialogsWhile(busy, restore) {
  let closing = false;
  const observer = new MutationObserver(() => {
    const close = document.querySelector('[data-testid="stDialog"] [role="dialog"] > button');
    if (close && busy()) {
      closing = true;
      close.click();
    }
    // This all happens before the next key is handled, so no letter is lost.
    if (closing) restore();
    if (!close) closing = false;
  });
  observer.observe(document.body, { childList: true });
  return observer;
}
