"""Files as curl sends them, and the advice that comes back."""

import subprocess

from service.harness import PATIENCE, ServiceTest, environment, laid_over


class ReadingTest(ServiceTest):
    @classmethod
    def setUpClass(cls):
        cls.share()

    def curl(self, flag, text):
        return subprocess.run(
            ["curl", "-s", flag, "@-", f"{self.server.url}/solve?format=plain&max_breaks=0"],
            env=environment({"no_proxy": "*"}), input=text, text=True, capture_output=True,
            timeout=PATIENCE).stdout

    def test_rows_that_curl_has_joined_are_refused(self):
        self.assertIn("--data-binary", self.curl("-d", "010\n000\n"))
        self.assertEqual(self.curl("--data-binary", "010\n000\n"), "4\n")

    def test_each_suggestion_gives_the_grid_that_it_describes(self):
        body = "S  \n## \nG  \n".encode("utf-16")
        refusal = self.server.post("/grid", body)
        self.assert_problem(refusal, 422, "invalid_grid", "trim")
        grids = [self.server.post(laid_over("/grid", suggestion["options"]), body).json["cells"]
                 for suggestion in refusal.json["suggestions"]]
        self.assertEqual(grids, [["..", "##", ".."], ["...", "##.", "..."]])
