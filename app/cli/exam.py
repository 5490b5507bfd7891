"""`leitsatz exam`."""

import asyncio

from app.cli.failures import CommandError
from app.cli.result_formats import printable
from models.llm.exam import Exam
from models.llm.messages import ServerError
from workers.answerer import Answerer
from workers.settings import Settings


def examine(*, again: bool) -> bool:
    """Show the kept result, or else hold the exam. Returns whether the model passed."""
    settings = Settings()
    try:
        exam = asyncio.run(_result(Answerer(settings), again))
    except ServerError as error:
        raise CommandError(error.message) from None
    verdict = "passed" if exam.passed else "failed, and is not used"
    print(printable(f"{exam.model} at {settings.llm_server} {verdict}."))
    print(f"{exam.right} of {exam.questions} answers were right, on {exam.date}.")
    for mistake in exam.failed:
        print(f"  {mistake}")
    return exam.passed


async def _result(answerer: Answerer, again: bool) -> Exam:
    try:
        return await answerer.language_model().examine(again)
    finally:
        await answerer.close()
