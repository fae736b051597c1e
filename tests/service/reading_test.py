"""Files as curl sends them, and the advice that comes back."""

from service.harness import ServiceTest, curl, laid_over


class ReadingTest(ServiceTest):
    @classmethod
    def setUpClass(cls):
        cls.share()

    def test_rows_that_curl_has_joined_are_refused(self):
        url = f"{self.server.url}/solve?format=plain&max_breaks=0"
        self.assertIn(b"--data-binary", curl("-d", "@-", url, body="010\n000\n"))
        self.assertEqual(curl("--data-binary", "@-", url, body="010\n000\n"), b"4\n")

    def test_each_suggestion_gives_the_grid_that_it_describes(self):
        body = "S  \n## \nG  \n".encode("utf-16")
        refusal = self.server.post("/grid", body)
        self.assert_problem(refusal, 422, "invalid_grid", "trim")
        grids = [self.server.post(laid_over("/grid", suggestion["options"]), body).json["cells"]
                 for suggestion in refusal.json["suggestions"]]
        self.assertEqual(grids, [["..", "##", ".."], ["...", "##.", "..."]])
