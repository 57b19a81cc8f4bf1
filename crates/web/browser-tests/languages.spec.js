// Each translated screen in each language, on a phone.

import { expect, test } from './fixtures.js';
import { ask } from './learner.js';

test.use({ viewport: { width: 360, height: 740 }, actionTimeout: 30_000 });

/** Runs in the page: the text that leaves the screen or its own box, and all text that is told. */
function survey() {
  const [overflowing, told] = [[], [document.title]];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    if (!data.trim() || parent.closest('noscript, script, style, option, code, kbd')) continue;
    told.push(data);
    const isClipped = getComputedStyle(parent).clipPath !== 'none';
    if (isClipped || parent.closest('.unseen, .scroller, .scrolling, .miniature')) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const { left, right, width } = range.getBoundingClientRect();
    const frame = parent.closest('button, a, .card, .notice, bouton-board, body');
    const box = frame.getBoundingClientRect();
    if (width > 0 && (left < Math.max(0, box.left) - 1 || right > Math.min(360, box.right) + 1))
      overflowing.push(data.trim());
  }
  if (document.documentElement.scrollWidth > 360) overflowing.push('the page');
  for (const each of document.body.querySelectorAll('*')) {
    told.push(...['aria-label', 'title', 'placeholder'].map((it) => each.getAttribute(it) ?? ''));
    for (const side of ['::before', '::after'])
      told.push(getComputedStyle(each, side).content.match(/^"(.*)"$/)?.[1] ?? '');
  }
  return { overflowing, told };
}

/** Runs of Latin letters, but for the names of parts and of a quotient's classes, such as `abd`. */
const words = (text) =>
  (text.match(/[A-Za-z]*[a-z][A-Za-z]*/g) ?? []).filter(
    (word) => [...word.toLowerCase()].sort().join('') !== word.toLowerCase(),
  );

/** Steps are addresses, or things to click. Looks at the page after each. */
async function visit(page, code, steps) {
  const { translated } = await ask(page, 'messages', [code]);
  const { games } = await ask(page, 'games', null);
  const notation = games.flatMap(({ syntax, example }) => [syntax, example]);
  const own = [...Object.values(translated).flat(), ...notation, 'Bouton'].join(' ');
  const kept = new Set(words(own.replace(/\{\w+\}/g, ' ')));
  const isEnglish = {
    es: (text) => /\b(the|you|your|of|is|with|that|this|each|heaps?|piles?|wins)\b/i.test(text),
    zh: (text) => words(text).some((word) => !kept.has(word)),
  }[code];
  const faults = new Map();
  let asking = 0;
  page.on('request', () => asking++);
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, () => asking--);
  for (const step of steps) {
    await (step.startsWith('#/') ? page.goto(step) : page.locator(step).first().click());
    await page.locator('.screen > *').first().waitFor();
    // One reply may lead to the next request.
    do await page.evaluate(() => new Promise((done) => setTimeout(done, 40)));
    while (asking > 0);
    await expect(page.locator('html')).toHaveAttribute('lang', code);
    const { overflowing, told } = await page.evaluate(survey);
    for (const text of overflowing) faults.set(`overflows: ${text}`, step);
    for (const text of told.filter(isEnglish)) faults.set(`English: ${text.trim()}`, step);
  }
  expect([...faults].map(([fault, step]) => `${fault} (${step})`)).toEqual([]);
}

const CLOSE = 'dialog .apart > .round';

for (const [code, locale] of Object.entries({ es: 'es-MX', zh: 'zh-CN' })) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test('Play fits, and is translated', ({ page }) =>
      visit(page, code, [
        '#/play?position=peanuts 5 4 6&seed=1',
        ...Array(4).fill('.button.hint'),
        '.hints summary',
        '.tools .toggle',
        ...['.heading button', CLOSE, 'button.player', CLOSE],
        '#/play?position=peanuts 1 3 1&seed=1&results=o&moves=B=0;A=0;C=0',
        '.result .button:not(.primary)',
        '#/play?opponent=hustler&seed=3&round=2&results=y',
        '#/play?position=nim 3 100&xray=on',
      ]));

    test('every game fits, and is translated', async ({ page }) => {
      const tiles = (await ask(page, 'sections', null)).flatMap(({ games }) => games);
      const open = ({ position }) => `#/play?v=2&position=${encodeURIComponent(position)}&xray=on`;
      await visit(page, code, tiles.map(open));
    });

    test('Learn fits, and is translated', async ({ page }) => {
      test.slow();
      const lessons = (await ask(page, 'course', null)).flatMap((chapter) => chapter.lessons);
      const steps = lessons.flatMap(({ id, screens }) =>
        Array.from({ length: screens + 1 }, (_, nth) => `#/learn?lesson=${id}&step=${nth + 1}`),
      );
      await visit(page, code, ['#/learn', ...steps]);
    });

    test('Practise fits, and is translated', async ({ page }) => {
      const { skills } = await ask(page, 'progress', { now: 0, offset: 0 });
      const { translated } = await ask(page, 'messages', [code]);
      const show = `role=button[name="${translated['Show me']?.[0] ?? 'Show me'}"]`;
      const drills = skills.flatMap(({ id }) => [`#/practise?skill=${id}`, show]);
      await visit(page, code, ['#/practise', '#/practise?puzzle=today', ...drills, '#/practise']);
    });

    test('Fair fits, and is translated', ({ page }) =>
      visit(page, code, [
        '#/fair?seed=1',
        ...['.controls .cluster button', 'dialog .stack > .cluster:not(.apart) button', CLOSE],
        '#/fair?holder=on',
        '#/fair?position=nim 1 1&seed=1&moves=A=0;B=0',
      ]));
  });
}

test('the switch changes the language, and keeps the game and its address', async ({ page }) => {
  await page.goto('#/play?position=peanuts 5 4 6&opponent=human&seed=1&moves=B=3');
  await expect(page).toHaveURL(/start=/);
  const address = page.url();
  await page.getByRole('combobox', { name: 'Language' }).selectOption('zh');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh');
  await page.reload();
  await expect(page.locator('.language select')).toHaveValue('zh');
  await expect(page.locator('.surface')).toHaveAttribute('aria-label', /^\P{ASCII}.*5 3 6$/u);
  expect(page.url()).toBe(address);
});

test.describe('in a Spanish browser', () => {
  test.use({ locale: 'es' });

  test('a worksheet is made in Spanish', async ({ page }) => {
    await page.goto('#/fair');
    await page.locator('.controls .cluster button').first().click();
    await page.locator('.settings .entry button').click();
    await expect(page.locator('iframe.printing')).toHaveAttribute('srcdoc', /<html lang="es">/);
  });
});
