"""The moves that settle a doubtful word (K20 to K22)."""

from typing import Self

from trainer.game.in_play import Spot, as_box
from trainer.game.state import GameState, Phase
from trainer.game.turn import Decision, Dispute, Entry
from trainer.game.value import GameError
from trainer.i18n import Message


class Disputes(GameState):
    def challenge(self, player: str, index: int, shown: bool) -> Self:
        """A writer who cannot show where the thing is scores 0 for it (K20)."""
        if not self._disputed(player, index).accepted:
            raise GameError(Message("game.no_challenge"))
        return self._decided(Dispute.CHALLENGE, player, index, shown)

    def vote(self, player: str, index: int, in_favour: int, place: Spot | None = None) -> Self:
        """The word counts if more than half of the players are in favour (K21)."""
        if not self._disputed(player, index).disputable:
            raise GameError(Message("game.no_vote"))
        if not 0 <= in_favour <= len(self.players):
            raise GameError(Message("game.votes", voters=len(self.players), n=in_favour))
        return self._decided(Dispute.VOTE, player, index, 2 * in_favour > len(self.players), place, in_favour)

    def show_of_hands(self, player: str, index: int, hands: int, ai_sees: bool, place: Spot | None) -> Self:
        """A vote from the people's hands. Each AI is for the word if it sees it at the place (K22)."""
        ais = len(self.players) - len(self.people)
        return self.vote(player, index, hands + ais * ai_sees, place)

    def overrule(self, player: str, index: int, accepted: bool) -> Self:
        """The last word of whoever runs the game."""
        self._disputed(player, index)
        return self._decided(Dispute.OVERRULE, player, index, accepted)

    def count_anyway(self, player: str, index: int, place: Spot | None = None) -> Self:
        """The solo player's house rule (K22). The word stays marked on the score sheet."""
        entry = self._disputed(player, index)
        if not self.solo or self.player(player).ai:
            raise GameError(Message("game.solo_only"))
        if entry.accepted:
            raise GameError(Message("game.counts"))
        if not entry.disputable:
            raise GameError(Message("game.never_counts"))
        return self._decided(Dispute.COUNT_ANYWAY, player, index, True, place)

    def undo_decision(self) -> Self:
        self._allow("undo a decision", Phase.REVIEW)
        return self._with_turn(self.turn.but(decisions=self.turn.decisions[:-1]))

    def _disputed(self, player: str, index: int) -> Entry:
        self._allow("dispute a word", Phase.REVIEW)
        entries = self.entries(player)
        if not 0 <= index < len(entries):
            raise GameError(Message("game.no_word", player=player, index=index))
        return entries[index]

    def _decided(
        self,
        kind: Dispute,
        player: str,
        index: int,
        accepted: bool,
        place: Spot | None = None,
        in_favour: int | None = None,
    ) -> Self:
        decision = Decision(
            kind=kind,
            player=player,
            claim=self._sheet(player).claims[index],
            accepted=accepted,
            in_favour=in_favour,
            place=None if place is None else as_box(place),
        )
        return self._with_turn(self.turn.but(decisions=(*self.turn.decisions, decision)))
