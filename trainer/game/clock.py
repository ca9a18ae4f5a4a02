"""The hourglass (K4). It reads no clock: every question comes with the time, in seconds."""

from typing import Self

from trainer.game.value import Value

# A list sent as the sand runs out needs a moment to arrive.
GRACE_SECONDS = 2.0


class Clock(Value):
    # The length of the turn, extra time included.
    seconds: float
    ends: float
    paused_at: float | None = None

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    @property
    def deadline(self) -> float | None:
        return None if self.paused else self.ends

    def remaining(self, now: float) -> float:
        return max(0.0, self.ends - (now if self.paused_at is None else self.paused_at))

    def is_up(self, now: float) -> bool:
        return self.remaining(now) == 0

    def takes_words(self, now: float) -> bool:
        return self.paused or now <= self.ends + GRACE_SECONDS

    def pause(self, now: float) -> Self:
        return self if self.paused or self.is_up(now) else self.but(paused_at=now)

    def resume(self, now: float) -> Self:
        return self.but(ends=now + self.remaining(now), paused_at=None) if self.paused else self

    def extended(self, seconds: float, now: float) -> Self:
        ends = self.ends if self.paused else max(self.ends, now)
        return self.but(seconds=self.seconds + seconds, ends=ends + seconds)

    def stopped(self, now: float) -> Self:
        return self.but(ends=now if self.paused else min(self.ends, now), paused_at=None)
