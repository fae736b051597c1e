"""More work than there are workers, time or memory for."""

import contextlib
import socket

from service.bodies import GZIP, compressed, endless, padded_example, snake
from service.harness import EXAMPLE, PATIENCE, ServiceTest, wait_until

MIB = 1 << 20
LARGE = padded_example(5 * MIB)


class QueueTest(ServiceTest):
    def start_busy(self, *flags):
        server = self.start("--workers", 1, "--drain-timeout", 0, *flags)
        running = server.connect().send_post(endless())
        server.await_metric("workers_busy", 1)
        return server, running

    def test_past_the_queue_long_searches_get_503_while_ordinary_requests_go_on(self):
        server, _ = self.start_busy("--queue", 1, "--solve-timeout", 10 * PATIENCE)
        # One at a time, so that none is still with an express worker when the next request comes.
        queued = server.connect().send_post(endless())
        server.await_metric("queue_depth", 1)
        response = server.post("/solve", endless())
        self.assert_problem(response, 503, "overloaded", "queue")
        self.assertEqual(response.headers["Retry-After"], "1")
        self.assertEqual(server.get("/healthz").status, 200)
        self.assertEqual(server.get("/readyz").status, 200)
        self.assert_solves_example(server.post("/solve", EXAMPLE))
        self.assert_solves_example(server.post("/solve", LARGE))
        ordinary = server.post("/solve?max_breaks=0", {"grid": snake(1001)})
        self.assertEqual(ordinary.json["distance"], 501 * 1001 + 500)
        self.assertFalse(queued.has_news())
        metrics = server.metrics()
        self.assertEqual(metrics['refusals_total{code="overloaded"}'], 1)
        self.assertEqual((metrics["workers_busy"], metrics["queue_depth"]), (1, 1))

    def test_waiting_jobs_cannot_hold_every_connection(self):
        def ask():
            with contextlib.suppress(ConnectionError):  # evicted, if this process pauses
                return server.get("/info")

        server, _ = self.start_busy("--queue", 1000, "--max-connections", 4,
                                    "--solve-timeout", 10 * PATIENCE)
        for _ in range(22):
            server.connect().send_post(compressed(endless()), "Content-Encoding: gzip")
        self.assertEqual(wait_until(ask, "it answers").json["limits"]["queue"], 3)

    def test_jobs_whose_clients_have_gone_stop_running_or_waiting(self):
        server, running = self.start_busy("--solve-timeout", 10 * PATIENCE)
        server.connect()  # with an idle neighbour, the library takes resumed connections otherwise
        waiting = server.connect().send_post(endless())
        server.await_metric("queue_depth", 1)
        waiting.socket.shutdown(socket.SHUT_WR)
        self.assert_problem(waiting.response(), 400, "bad_request", "closed its side")
        self.assertEqual(server.metrics()["workers_busy"], 1)
        running.close()
        server.await_metric("workers_busy", 0)
        server.await_metric("buffer_bytes", 0)
        self.assertEqual(server.metrics()['connections_cut_total{reason="client_gone"}'], 2)

    def test_a_search_stops_at_its_deadline(self):
        server = self.start("--workers", 1, "--solve-timeout", "0.15")
        response = server.post("/solve", endless())
        self.assert_problem(response, 504, "deadline_exceeded", "--solve-timeout")
        self.assertIsNone(response.headers["Retry-After"])
        server.await_metric("workers_busy", 0)
        server.await_metric("buffer_bytes", 0)
        wait_until(lambda: server.post("/solve", compressed(EXAMPLE), GZIP).status == 200,
                   "the worker answers again")

    def test_a_worker_that_is_too_small_says_so(self):
        server = self.start("--worker-memory", "1MiB")
        response = server.post("/field", {"grid": ["0" * 2000] * 2000})
        self.assert_problem(response, 422, "search_too_large", "--worker-memory")


class BudgetTest(ServiceTest):
    def test_a_promised_body_costs_nothing(self):
        server = self.start("--buffer-memory", "8MiB")
        for _ in range(50):
            server.connect().send_head(f"Content-Length: {6 * MIB}").send("0")
        self.assert_solves_example(server.post("/solve", LARGE))
        self.assertLess(server.metrics()["buffer_bytes"], 50 * 1024)

    def test_a_slow_upload_is_charged_about_what_has_arrived(self):
        server = self.start()
        self.assert_solves_example(server.post("/solve", LARGE))  # leaves a block in the cache
        for _ in range(3):
            server.connect().send_head(f"Content-Length: {len(LARGE)}").send(LARGE[:MIB + 9000])
        wait_until(lambda: 3 * MIB < server.metrics()["buffer_bytes"] < 3.5 * MIB, "they are")

    def test_past_the_budget_is_503_while_small_requests_go_on(self):
        server = self.start("--buffer-memory", "8MiB")
        body = padded_example(7 * MIB)
        hog = server.connect().send_head(f"Content-Length: {len(body)}").send(body[:-1])
        server.await_metric("buffer_bytes", len(body))
        refused = server.connect().send_post(LARGE)
        self.assert_problem(refused.response(), 503, "overloaded", "--buffer-memory")
        self.assert_solves_example(server.post("/solve", padded_example(30000)))
        self.assert_solves_example(hog.send(body[-1:]).response())
        self.assert_solves_example(refused.send_post(LARGE).response())

    def test_a_body_that_could_never_fit_is_not_told_to_try_again(self):
        server = self.start("--buffer-memory", "4MiB")
        self.assertEqual(server.get("/info").json["limits"]["max_body"], 3.5 * MIB)
        self.assert_problem(server.post("/solve", LARGE), 413, "body_too_large", "--buffer-memory")

    def test_what_outgrows_the_budget_in_a_job_names_it_too(self):
        server = self.start("--buffer-memory", "64KiB")
        self.assert_problem(server.post("/solve", compressed(padded_example(60000)), GZIP), 413,
                            "body_too_large", "--buffer-memory")
        self.assert_problem(server.post("/field", compressed(b"0" * 50000), GZIP), 422,
                            "answer_too_large", "--buffer-memory")

    def test_a_body_that_leaves_no_room_to_inflate_it_names_the_budget(self):
        server = self.start("--buffer-memory", "4MiB")
        self.assert_problem(server.post("/solve", compressed(LARGE), GZIP), 503, "overloaded",
                            "--buffer-memory")
