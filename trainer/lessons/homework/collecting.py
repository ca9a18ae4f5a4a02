"""Which of the codes that came back belong to a lesson, and what is wrong with the others."""

from collections.abc import Iterable, Mapping

from trainer.i18n import Message
from trainer.lessons.homework.codes import VERSION, FoundCode, Result
from trainer.lessons.homework.deliveries import Delivery
from trainer.lessons.homework.edition import Edition, lesson_mark


def sort_out(
    deliveries: Iterable[Delivery], lesson_id: str, editions: Mapping[str, Edition]
) -> tuple[list[Result], list[Message]]:
    """The lesson's results, and a message for each code that is not one. `editions` are of any lesson."""
    results: list[Result] = []
    problems: list[Message] = []
    for delivery in deliveries:
        if not (delivery.codes or delivery.editions):
            problems.append(Message("homework_errors.no_code", name=delivery.name))
        for code in delivery.codes:
            if problem := _problem(code, delivery.name, lesson_id, editions):
                problems.append(problem)
            elif code.result:
                results.append(code.result)
    return results, list(dict.fromkeys(problems))


def _problem(code: FoundCode, name: str, lesson_id: str, editions: Mapping[str, Edition]) -> Message | None:
    if code.version > VERSION:
        return Message("homework_errors.newer_code", name=name, line=code.line, quote=code.quote)
    damaged = Message("homework_errors.damaged_code", name=name, line=code.line, quote=code.quote)
    if code.result is None:
        return damaged
    pupil, edition = code.result.name, editions.get(code.result.edition)
    if edition is None:
        if code.result.edition.startswith(lesson_mark(lesson_id)):
            return Message("homework_errors.unknown_edition", pupil=pupil)
        return Message("homework_errors.unknown_lesson", pupil=pupil)
    if edition.lesson != lesson_id:
        return Message("homework_errors.other_lesson", pupil=pupil, title=edition.title)
    return None if 0 <= len(code.result.outcomes) - len(edition.words) < 4 else damaged
