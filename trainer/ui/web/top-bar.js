// Streamlit ignores a click on the entry of the page that is open. Here it leaves the game or the lesson.

const OPEN_PAGE = 'a[aria-current="page"]:is([data-testid^="stTopNav"], [data-testid="stSidebarNavLink"])';

export function leaveByTheTopBar(event) {
  if (!location.search || event.ctrlKey || event.metaKey || !event.target.closest(OPEN_PAGE)) return;
  history.pushState(null, "", location.pathname);
  dispatchEvent(new PopStateEvent("popstate"));
}
