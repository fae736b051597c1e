// Takes the README's picture: node tests/browser/screenshot.js docs/playground.png

import { DESKTOP, Playground, launchChromium, startService } from "./harness.js";

const service = await startService();
const browser = await launchChromium();
try {
  const page = await browser.newPage({ ...DESKTOP, reducedMotion: "reduce" });
  await new Playground(page, service.url).open();
  await page.screenshot({ path: process.argv[2] });
} finally {
  await service.stop();
  await browser.close();
}
