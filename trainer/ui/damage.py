"""Naming a damaged item, and offering to mend or remove it, while the page goes on."""

from collections.abc import Iterable

import streamlit as st

from trainer.store.damage import Damage
from trainer.ui.translations import Texts, told

t = Texts("damaged")


def show_damage(found: Iterable[Damage]) -> None:
    for damage in found:
        with st.container(key=f"ws-damage-{damage.id}", horizontal=True, vertical_alignment="center"):
            st.warning(told(damage.message), icon=":material/broken_image:")
            if damage.mend and st.button(t("mend"), key=f"mend-{damage.id}", type="primary"):
                damage.mend()
                st.rerun()
            with st.popover(t("remove")):
                st.markdown(told(damage.loss))
                if st.button(Texts("lessons")("delete"), key=f"remove-{damage.id}", type="primary"):
                    damage.remove()
                    st.rerun()
