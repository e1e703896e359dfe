import axe from "axe-core";
import type { Page } from "playwright-core";

/** axe-core's findings on the page as it stands: one line for each element at fault. */
export async function axeViolations(page: Page): Promise<string[]> {
  // Evaluating gets past the Content-Security-Policy, which a script tag would not.
  await page.evaluate(`if (!window.axe) { ${axe.source} }`);
  return page.evaluate(async () => {
    // Contrast measured in mid-fade is not what anyone reads.
    const fades = document
      .getAnimations()
      .filter((animation) => Number(animation.effect?.getComputedTiming().endTime) < 5_000);
    await Promise.allSettled(fades.map((animation) => animation.finished));

    const { violations } = await (window as any).axe.run({ preload: false });
    return violations.flatMap((violation: any) =>
      violation.nodes.map((node: any) => `${violation.id}: ${node.html} ${node.failureSummary}`),
    );
  });
}
