// Takes the README's picture: node tests/browser/screenshot.js docs/playground.png

import { DESKTOP, Playground, launchChromium, startService } from "./harness.js";

const service = await startService();
const browser = await launchChromium();
try {
  const page = await browser.newPage({ ...DESKTOP, reducedMotion: "reduce" });
  const playground = new Playground(page, service.url);
  await playground.open();
  // The first round trip includes the browser's laying out of the page.
  for (const budget of ["0", "1"]) {
    await page.getByRole("slider").fill(budget);
    await playground.settled();
  }
  await page.getByRole("slider").blur();
  await page.screenshot({ path: process.argv[2] });
} finally {
  await service.stop();
  await browser.close();
}
