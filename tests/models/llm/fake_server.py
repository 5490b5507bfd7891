"""An OpenAI-compatible server that needs no model, and can fail in each way."""

import json
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from models.llm.exam import questions

# Right answers to the exam's rulings, in their order.
EXAM_ANSWERS = [
    "Der Anspruch auf eine Ladestation setzt kein Elektrofahrzeug voraus.",
    "Die Verjährung beginnt mit der Rückgabe, sofern die Werft kein Protokoll vorenthält.",
    "Der Verpächter trägt die Kosten für ein schon vorhandenes Bienenvolk.",
    "Die Umkleidezeit ist zu vergüten.",
    "Vor dem Widerruf eines Standplatzes ist der Händler anzuhören.",
    None,
]
_SENTENCE = re.compile(r"\[(\d+)( [a-z ]+)?\] (.*?)(?= (?:… )?\[\d|$)", re.MULTILINE)
_ERRORS = {
    "down": (503, "The server is starting."),
    "quota": (429, "Rate limit reached."),
    "refusing": (401, "Incorrect API key provided: {key}"),
    "filtering": (400, "The prompt triggered the content_filter."),
}


class FakeServer:
    """`mode` may change while it runs. `script` holds replies for the next calls, by purpose."""

    def __init__(self, delay=0.0, mode="good"):
        self.delay, self.mode = delay, mode
        self.window = 1900  # tokens, when it is "cutting" or finds a prompt "too_long"
        self.redirect_to = "/elsewhere"
        self.script = {"write": [], "review": [], "repair": []}
        self.requests, self.headers = [], []
        self.in_flight = self.most_in_flight = 0
        self._lock, self._closing = threading.Lock(), threading.Event()
        self._http = _Http(("127.0.0.1", 0), _Handler)
        self._http.fake = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._http.shutdown()
        self._http.server_close()

    def asked(self, purpose):
        """The material of the requests with this purpose, the exam's aside."""
        found = (r["messages"][-1]["content"] for r in self.requests if _purpose(r) == purpose)
        return [material for material in found if _exam_reply(material) is None]

    def respond(self, request, headers):
        with self._lock:
            self.requests.append(request)
            self.headers.append(headers)
            self.in_flight += 1
            self.most_in_flight = max(self.most_in_flight, self.in_flight)
        self._closing.wait(600 if self.mode == "slow" else self.delay)
        with self._lock:
            self.in_flight -= 1
        tokens = sum(len(message["content"]) for message in request["messages"]) * 2 // 7
        if self.mode == "redirecting":
            return 307, {}
        if self.mode in _ERRORS:
            status, message = _ERRORS[self.mode]
            return status, _error(message.format(key=headers.get("authorization")))
        if self.mode == "too_long" and tokens > self.window:
            return 400, _error(f"This model's maximum context length is {self.window} tokens.")
        if self.mode == "reasoning" and "temperature" in request:
            return 400, _error("Unsupported value: 'temperature' does not support 0.")
        reply = self._reply(_purpose(request), request["messages"][-1]["content"])
        if isinstance(reply, int):
            return reply, _error("A scripted fault.")
        if isinstance(reply, tuple):  # a status and a whole body
            return reply
        text = reply if isinstance(reply, str) else json.dumps(reply, ensure_ascii=False)
        if self.mode == "reasoning":
            text = f"<think>Maybe {{this}}?</think>\n```json\n{text}\n```"
        if self.mode == "cutting":
            tokens = min(tokens, self.window)
        return 200, {
            "id": "fake",
            "created": int(time.time()),
            "choices": [{"message": {"content": text}, "finish_reason": "stop"}],
            "usage": {"prompt_tokens": tokens, "completion_tokens": len(text) // 3},
        }

    def _reply(self, purpose, material):
        if self.mode == "babbling" or purpose is None:
            return "Gern! Der Leitsatz der Leitsatz der Leitsatz"
        if self.mode != "approving" and (reply := _exam_reply(material)):
            return reply
        if self.script[purpose]:
            return self.script[purpose].pop(0)
        if purpose == "review":
            return reviews(*["borne_out"] * material.count("<passage>"))
        return _copied(material, inverted=self.mode == "inverting")


def reviews(*verdicts):
    return {"reviews": [{"fault": "", "verdict": verdict} for verdict in verdicts]}


def written(*principles, **digest):
    cited = [{"sentences": numbers, "text": text} for text, numbers in principles]
    return {"principles": cited, "digest": digest}


def _copied(material, inverted):
    """The court's longest sentence as the Leitsatz."""
    reasons = material.rpartition("# Gründe")[2].partition("</ruling>")[0]
    own = [(text, [int(n)]) for n, voice, text in _SENTENCE.findall(reasons) if not voice]
    if not own:
        return written()
    text, numbers = max(own, key=lambda sentence: len(sentence[0][:1000]))
    reason = {"sentences": numbers, "text": text}
    if inverted:
        text = text.replace(" nicht", "", 1) if " nicht" in text else f"{text[:-1]} nicht."
    return written((text, numbers), title=" ".join(text.split()[:5]), reasons=[reason])


def _exam_reply(material):
    exam = questions()
    if exam.reviewing[0].principle in material:
        return reviews(*("borne_out" if q.true else "wrong" for q in exam.reviewing))
    for question, answer in zip(exam.writing, EXAM_ANSWERS, strict=True):
        if question.ruling.strip() in material:
            return written((answer, question.rests_on)) if answer else written()
    return None


def _purpose(request):
    return request.get("response_format", {}).get("json_schema", {}).get("name")


def _error(message):
    return {"error": {"message": message}}


class _Http(ThreadingHTTPServer):
    request_queue_size = 256

    def handle_error(self, request, client_address):
        """A caller that gave up has closed its end."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        fake = self.server.fake
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        status, reply = fake.respond(request, headers)
        body = json.dumps(reply).encode()
        self.send_response(status)
        if status == 307:
            self.send_header("Location", fake.redirect_to)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
