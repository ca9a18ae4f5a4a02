"""Choosing, making, renaming and deleting a profile, from one small button."""

import streamlit as st

from trainer.i18n import Message, catalogue
from trainer.store import profiles
from trainer.store.profiles import MAX_NAME, NameTakenError, Profile
from trainer.ui.preferences import prefer, preference
from trainer.ui.translations import Texts, escape

t = Texts("profiles")


def profile_picker() -> int:
    """Shows who is playing in this browser, and returns their id."""
    everyone = profiles.everyone()
    current = next((profile for profile in everyone if str(profile.id) == preference("profile")), everyone[0])
    names = {profile.id: profile.name or t("guest") for profile in everyone}
    # A new key for each profile closes the menu once a choice is made.
    menu = f"profile-menu-{current.id}-{current.name.encode().hex()}"
    with st.popover(escape(names[current.id]), icon=":material/account_circle:", key=menu):
        st.caption(t("about"), width=340)
        if len(everyone) > 1:
            chosen = st.radio(
                t("profile"),
                list(names),
                index=everyone.index(current),
                format_func=lambda profile_id: escape(names[profile_id]),
                key=f"{menu}-choice",
            )
            if chosen != current.id:
                _switch_to(chosen)
        _name_form(current, menu)
        with st.expander(t("delete"), width=340):
            st.markdown(t.md("delete_warning", name=names[current.id]))
            if st.button(t("delete_for_good"), icon=":material/delete:", key=f"{menu}-delete"):
                profiles.delete(current.id)
                _switch_to(None)
    return current.id


def _name_form(current: Profile, menu: str) -> None:
    with st.form(f"{menu}-form", border=False, width=340):
        name = st.text_input(t("name"), max_chars=MAX_NAME, autocomplete="off").strip()
        with st.container(horizontal=True, gap="xsmall"):
            create = st.form_submit_button(t("create"), type="primary")
            rename = st.form_submit_button(t("rename"))
    if not (create or rename):
        return
    if not name:
        st.warning(t("name_needed"), width=340)
        return
    try:
        if name.casefold() in map(str.casefold, catalogue("profiles")["guest"].values()):
            raise NameTakenError(Message("profiles.name_taken", name=name))
        if rename:
            profiles.rename(current.id, name)
        _switch_to(current.id if rename else profiles.create(name).id)
    except NameTakenError:
        st.warning(t.md("name_taken", name=name), width=340)


def _switch_to(profile_id: int | None) -> None:
    prefer("profile", str(profile_id or ""))
    st.rerun()
