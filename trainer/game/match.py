"""A game, from the first picture to the winner."""

from collections import Counter
from collections.abc import Iterable
from typing import Self

from trainer.game import dealing, opponent, second_look
from trainer.game.card_moves import CardMoves
from trainer.game.cards.draw import Stock
from trainer.game.cards.pieces import Pieces
from trainer.game.clock import Clock
from trainer.game.disputes import Disputes
from trainer.game.options import Letters, Options, Player, Round, check_players
from trainer.game.state import Phase
from trainer.game.turn import Claim, Sheet, Turn
from trainer.game.value import GameError, chance, pick, shuffled
from trainer.i18n import Message
from trainer.key import AnswerKey

MOST_WORDS = 500
# Longer than any entry that the referee accepts, so cutting one never changes its ruling.
_LONGEST_KEPT = 200


class Game(Disputes, CardMoves):
    """An immutable game: every move returns a new one.

    The same seed and the same moves give the same game. `now` is the time in seconds, on any clock,
    and `key` is the answer key of the current turn's picture.
    """

    @classmethod
    def new(
        cls, players: Iterable[Player], pictures: Iterable[str], seed: int, options: Options | None = None
    ) -> Self:
        options = options or Options()
        game = cls(
            seed=seed,
            players=tuple(players),
            pictures=tuple(dict.fromkeys(pictures)),
            options=options,
            undealt=shuffled(dealing.full_deck(options), chance(seed, "letters")),
        )
        check_players(game.players)
        if not game.pictures:
            raise GameError(Message("game.no_pictures"))
        if options.deck is None:
            return game
        stock = Stock.shuffled(options.deck, chance(seed, "pile"))
        return game.but(stock=stock, held=dict.fromkeys(game.sides, Pieces()))

    def restarted(self, seed: int | None = None) -> Self:
        """The same game from its first turn or, with another seed, a rematch."""
        return self.new(self.players, self.pictures, self.seed if seed is None else seed, self.options)

    def fitted_to(self, key: AnswerKey) -> Self:
        """A game of letters on one picture, cut to the turns that the picture can fill."""
        options = self.options
        if self.pictures[1:] or options.round is not Round.LETTER or options.letters is Letters.ALL:
            return self
        answers = self._in_play(key).answers_per_letter
        rich = sum(answers[letter] >= dealing.FEWEST_ANSWERS for letter in dealing.full_deck(options))
        if rich >= options.turns:
            return self
        return self.but(
            options=options.but(turns=rich) if rich > 1 else options.but(turns=1, round=Round.LIST)
        )

    def choose_picture(self, picture: str | None = None) -> Self:
        """Shows the picture, or a random one (K3). The choice can change until the turn starts."""
        self._allow("choose a picture", Phase.CHOOSING, Phase.LOOKING)
        shown = self.turn.picture if self.phase is Phase.LOOKING else None
        if picture is None:
            others = [other for other in self.available_pictures if other != shown]
            picture = pick(others or self.available_pictures, self._chance("picture", shown))
        if picture not in self.pictures:
            raise GameError(Message("game.other_picture", picture=picture))
        if picture not in self.available_pictures:
            raise GameError(Message("game.picture_played", picture=picture))
        earlier = self.turns if shown is None else self.turns[:-1]
        return self.but(turns=(*earlier, Turn(picture=picture)), phase=Phase.LOOKING)

    def add_picture(self, picture: str) -> Self:
        """Brings a further picture into the game, and shows it."""
        return self.but(pictures=tuple(dict.fromkeys((*self.pictures, picture)))).choose_picture(picture)

    def start_turn(self, key: AnswerKey, now: float) -> Self:
        """Deals the letter and starts the clock, together (K3)."""
        self._allow("start a turn", Phase.LOOKING)
        in_play, seconds = self._in_play(key), self.options.seconds
        prompts = [turn.prompt for turn in self.turns if turn.picture == self.turn.picture]
        played_here = {card for prompt in prompts for card in (*prompt.letters, prompt.theme or "")}
        prompt, undealt = dealing.deal(self.undealt, in_play, self.options, played_here, self._chance("deal"))
        turn = self.turn.but(
            prompt=prompt,
            timer=Clock(seconds=seconds, ends=now + seconds),
            answer_count=len(in_play.answers(prompt)),
            sheets={player.name: Sheet(costume=self.pieces(player.side).costume) for player in self.players},
        )
        return self._with_turn(turn).but(undealt=undealt, phase=Phase.WRITING)

    def write(self, player: str, words: Iterable[str], now: float) -> Self:
        """Replaces the player's whole list. A list that comes too late changes nothing (K4)."""
        self._person(player)
        if self.phase not in (Phase.WRITING, Phase.COLLECTING) or not self.turn.clock.takes_words(now):
            return self
        return self._with_words(player, words)

    def pause(self, now: float) -> Self:
        self._allow("pause", Phase.WRITING)
        return self._with_clock(self.turn.clock.pause(now))

    def resume(self, now: float) -> Self:
        self._allow("resume", Phase.WRITING)
        return self._with_clock(self.turn.clock.resume(now))

    def add_time(self, seconds: float, now: float) -> Self:
        """Extra time for everyone. It restarts a clock that has run out, until the lists are read."""
        self._allow("add time", Phase.WRITING, Phase.COLLECTING)
        if not seconds > 0:
            raise GameError(Message("game.extra_time"))
        return self._with_clock(self.turn.clock.extended(seconds, now)).but(phase=Phase.WRITING)

    def stop(self, now: float) -> Self:
        """Time is up, or everyone has finished early. Nothing is shown yet."""
        self._allow("stop the clock", Phase.WRITING, Phase.COLLECTING)
        return self._with_clock(self.turn.clock.stopped(now)).but(phase=Phase.COLLECTING)

    def read_lists(self, key: AnswerKey) -> Self:
        """The AI hands in its list, and the referee rules on them all."""
        self._allow("read the lists", Phase.COLLECTING)
        game, in_play, turn = self, self._in_play(key), self.turn
        for player in self.players:
            if player.ai:
                # It has the whole turn, so that finishing early is no way to cut it short.
                random = self._chance("list", player.name)
                finds = opponent.write_list(in_play.seen, turn.prompt, player.ai, turn.clock.seconds, random)
                game = game._with_ai_pieces_spent(player.name, finds, in_play)
            game = game._judged(player.name, key)
        return game._with_turn(game.turn.but(is_read=True)).but(phase=Phase.REVIEW)

    def copy_list(self, player: str, words: Iterable[str], key: AnswerKey) -> Self:
        """Copies in a list written on paper, in place of what was copied before."""
        self._allow("copy in a list", Phase.COLLECTING, Phase.REVIEW)
        self._person(player)
        if not self.options.on_paper:
            raise GameError(Message("game.time_up"))
        game = self._with_words(player, words)
        return game._judged(player, key) if self.turn.is_read else game

    def tick(
        self, player: str, word: str, key: AnswerKey, written: bool = True, claim: Claim | None = None
    ) -> Self:
        """Notes that a list on paper has the word, in whatever form, or that it has not.

        `claim` singles out one meaning of a word that can be written twice (K17).
        """
        words, lemma = self.words(player), self.judge(key, [word])[0].lemma
        sheet = Sheet(rulings=self.judge(key, words))
        lines = zip(words, sheet.rulings, sheet.claims, strict=True)
        others = [own for own, ruling, its in lines if (its != claim if claim else ruling.lemma != lemma)]
        if not written:
            return self.copy_list(player, others, key)
        return self.copy_list(player, [*words, word] if len(others) == len(words) else words, key)

    def words_to_ask(self, key: AnswerKey, read_out: Iterable[str] = ()) -> list[str]:
        """What the model has yet to be asked about (K23), of the lists and of words `read_out` besides."""
        self._allow("take a second look", Phase.REVIEW)
        if self.turn.no_second_look or not second_look.is_open(key):
            return []
        rulings = [ruling for sheet in self.turn.sheets.values() for ruling in sheet.rulings]
        rulings += self.judge(key, list(read_out))
        words = second_look.words_to_ask(key, rulings, self.options.language)
        return [word for word in words if word not in self.turn.found]

    def take_second_look(self, key: AnswerKey, words: Iterable[str], answer: AnswerKey | None) -> Self:
        """`answer` is the key that the model built when asked about the words, or None if it cannot run."""
        self._allow("take a second look", Phase.REVIEW)
        if answer is None:
            return self._with_turn(self.turn.but(no_second_look=True))
        found = {**second_look.findings(key, words, answer), **self.turn.found}
        game = self._with_turn(self.turn.but(found=found))
        for player in self.players:
            game = game._judged(player.name, key)
        return game

    def finish_turn(self) -> Self:
        """Closes the disputes. With surprise cards, the pawns move and the draws begin."""
        self._allow("finish the turn", Phase.REVIEW)
        game = self if self.stock is None else self._with_pawns_moved()
        return game.but(phase=Phase.CARDS) if game.to_draw else game._moved_on()

    def next_turn(self) -> Self:
        """Goes on once every card is drawn."""
        self._allow("go on to the next turn", Phase.CARDS)
        if self.to_draw or self.costume_choice:
            raise GameError(Message("game.cards_left"))
        return self._moved_on()

    def _moved_on(self) -> Self:
        return self.but(phase=Phase.OVER if len(self.turns) >= self.options.turns else Phase.CHOOSING)

    def _with_clock(self, clock: Clock) -> Self:
        return self._with_turn(self.turn.but(timer=clock))

    def _with_words(self, player: str, words: Iterable[str]) -> Self:
        written = tuple(_storable(word) for word in words if word.strip())
        if len(written) > MOST_WORDS:
            raise GameError(Message("game.long_list", most=MOST_WORDS))
        game, masks = self._with_sheet(player, words=written), self._sheet(player).masks
        if self.options.on_paper or not masks:
            return game
        # A word that is rubbed out gives its mask back.
        return game._with_masks(player, list((Counter(masks) & Counter(written)).elements()))

    def _judged(self, player: str, key: AnswerKey) -> Self:
        sheet = self._sheet(player)
        masked = tuple(ruling.lemma for ruling in self.judge(key, sheet.masks))
        return self._with_sheet(player, rulings=self.judge(key, sheet.words), masked_lemmas=masked)


def _storable(word: str) -> str:
    # Half of a surrogate pair, which a browser can send, cannot be saved as JSON.
    return word.strip()[:_LONGEST_KEPT].encode(errors="replace").decode()
