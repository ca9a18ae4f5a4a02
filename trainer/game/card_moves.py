"""The moves of the surprise cards: drawing, and spending what was drawn."""

from collections.abc import Sequence
from typing import Self

from trainer.game import opponent
from trainer.game.cards import draw as drawing
from trainer.game.cards.pieces import Costume, is_surprise_square
from trainer.game.in_play import KeyInPlay
from trainer.game.state import GameState, Phase
from trainer.game.value import GameError, pick
from trainer.i18n import Message
from trainer.key import AnswerKey, Box


class CardMoves(GameState):
    def spend_trick(self, player: str, key: AnswerKey, now: float) -> Self:
        """Adds the place of a word not yet found to `hints`. With none left to show, the ticket is kept."""
        self._allow("spend a trick ticket", Phase.WRITING)
        if not self.pieces(self._person(player).side).tricks:
            raise GameError(Message("game.no_trick", player=player))
        if self.turn.clock.is_up(now):
            return self
        place = self._unfound_place(player, self.words(player), self._in_play(key))
        return self if place is None else self._shown(player, place)

    def put_mask(self, player: str, word: str) -> Self:
        """The word will score 3 even if shared. On paper, the player names it from their sheet."""
        self._allow("put on a mask", Phase.WRITING, Phase.COLLECTING)
        if not self.pieces(self._person(player).side).masks:
            raise GameError(Message("game.no_mask", player=player))
        word, sheet = word.strip(), self._sheet(player)
        written = sheet.words.count(word) or int(self.options.on_paper and bool(word))
        if not written:
            raise GameError(Message("game.not_written", word=word, player=player))
        if sheet.masks.count(word) >= written:
            raise GameError(Message("game.masked", word=word))
        return self._with_masks(player, (*sheet.masks, word))

    def remove_mask(self, player: str, word: str) -> Self:
        self._allow("take off a mask", Phase.WRITING, Phase.COLLECTING)
        masks = list(self._sheet(player).masks)
        if word not in masks:
            raise GameError(Message("game.unmasked", word=word))
        masks.remove(word)
        return self._with_masks(player, masks)

    def draw_card(self) -> Self:
        """Draws for `next_to_draw`. The draw, step by step, is the last of `turn.draws`."""
        self._allow("draw a card", Phase.CARDS)
        if self.costume_choice:
            raise GameError(Message("game.costume_first"))
        if not self.to_draw or self.stock is None:
            raise GameError(Message("game.all_drawn"))
        side = self.to_draw[0]
        draw, stock = drawing.draw_card(side, self.pieces(side), self.stock, self._chance("pile", side))
        return self.but(to_draw=self.to_draw[1:])._after(self.turn.draws, draw, stock)

    def keep_costume(self, costume: Costume) -> Self:
        if not self.costume_choice or self.stock is None:
            raise GameError(Message("game.no_costume"))
        *earlier, waiting = self.turn.draws
        draw, stock = drawing.keep_costume(waiting, costume, self.stock, self._chance("pile", waiting.side))
        return self._after(earlier, draw, stock)

    def _after(self, earlier: Sequence[drawing.Draw], draw: drawing.Draw, stock: drawing.Stock) -> Self:
        game = self._with_turn(self.turn.but(draws=(*earlier, draw)))
        game = game.but(stock=stock, held={**self.held, draw.side: draw.pieces})
        members = [player for player in self.players if player.side == draw.side]
        if game.costume_choice is None or not all(player.ai for player in members):
            return game
        own_words = [
            ruling for turn in self.turns for ai in members for ruling in turn.sheets[ai.name].rulings
        ]
        return game.keep_costume(opponent.better_costume(game.costume_choice, own_words))

    def _with_pawns_moved(self) -> Self:
        """A square per accepted word, and then the queue of those who draw (S3)."""
        squares = self._summed(-1, lambda entry: entry.accepted)
        game = self
        for side, count in squares.items():
            game = game._gaining(side, square=count)
        landed = [
            side for side in self.sides if squares[side] and is_surprise_square(game.pieces(side).square)
        ]
        return game.but(to_draw=tuple(landed) if self.solo else self.sides)

    def _with_ai_pieces_spent(self, player: str, finds: list[opponent.Find], in_play: KeyInPlay) -> Self:
        """Hands in the AI's list. In a team with people, it leaves the pieces to them."""
        game, side, prompt = self, self.side_of(player), self.turn.prompt
        decides = all(member.ai for member in self.players if member.side == side)
        words, places = [find.word for find in finds], [find.place for find in finds]
        while decides and game.pieces(side).tricks and (hint := game._unfound_place(player, words, in_play)):
            game = game._shown(player, hint)
            if find := opponent.look_at(in_play.glimpsed, prompt, hint, words):
                words.append(find.word)
                places.append(find.place)
        if decides and (masks := game.pieces(side).masks):
            last_turn = self.turn_number == self.options.turns
            game = game._with_masks(
                player, opponent.words_to_mask(in_play.seen, prompt, words, last_turn)[:masks]
            )
        return game._with_sheet(player, words=tuple(words), places=tuple(places))

    def _unfound_place(self, player: str, words: Sequence[str], in_play: KeyInPlay) -> Box | None:
        # On paper the people share one screen, so a place shown to one is shown to all.
        in_common = self.options.on_paper and self.player(player).ai is None
        prompt, shown = self.turn.prompt, self.hints(None if in_common else player)
        found = [ruling for ruling in in_play.judge(prompt, words) if ruling.accepted]
        lemmas, things = {ruling.lemma for ruling in found}, {ruling.thing for ruling in found}
        left = [
            answer
            for answer in in_play.answers(prompt)
            if answer.lemma not in lemmas and answer.boxes and answer.boxes[0] not in shown
        ]
        # The most useful hint is a thing not yet spotted whose own name is the answer.
        unspotted = [answer for answer in left if answer.thing not in things]
        best = [answer for answer in unspotted if answer.concept == answer.thing] or unspotted or left
        return pick(best, self._chance("hint", player, len(shown))).boxes[0] if best else None

    def _shown(self, player: str, place: Box) -> Self:
        game = self._gaining(self.side_of(player), tricks=-1)
        return game._with_sheet(player, hints=(*self._sheet(player).hints, place))

    def _with_masks(self, player: str, masks: Sequence[str]) -> Self:
        game = self._gaining(self.side_of(player), masks=len(self._sheet(player).masks) - len(masks))
        return game._with_sheet(player, masks=tuple(masks))

    def _gaining(self, side: str, **amounts: int) -> Self:
        pieces = self.pieces(side)
        changed = pieces.but(**{name: getattr(pieces, name) + amount for name, amount in amounts.items()})
        return self.but(held={**self.held, side: changed})
