"""What the page shows, by topic. Any thread posts, and every open page hears the newest."""

import asyncio
import json
import threading
from collections.abc import AsyncIterator, Callable
from functools import partial


class Board:
    def __init__(self) -> None:
        self._posted: dict[str, str] = {}
        self._wakers: set[Callable[[], object]] = set()
        self._lock = threading.Lock()
        self._is_closed = False

    def post(self, topic: str, value: object) -> None:
        with self._lock:
            self._posted[topic] = json.dumps({"topic": topic, "value": value})
        self._wake()

    def close(self) -> None:
        self._is_closed = True
        self._wake()

    async def events(self) -> AsyncIterator[str]:
        """Server-sent events: every topic, and then each change. A slow page skips old values."""
        changed, sent = asyncio.Event(), dict[str, str]()
        waker = partial(asyncio.get_running_loop().call_soon_threadsafe, changed.set)
        with self._lock:
            self._wakers.add(waker)
        try:
            while not self._is_closed:
                changed.clear()
                with self._lock:
                    news = {t: text for t, text in self._posted.items() if sent.get(t) != text}
                sent |= news
                if news:
                    yield "".join(f"data: {text}\n\n" for text in news.values())
                await changed.wait()
        finally:
            with self._lock:
                self._wakers.discard(waker)

    def _wake(self) -> None:
        with self._lock:
            for waker in self._wakers:
                waker()
