import { expect, expectAccessible, test } from './fixtures.js';
import { ask } from './learner.js';
import { expectPosition, named, press } from './table.js';

const DIAMOND = 'graph:{a b; a c; b c; b d; c d}';

/** Each game with its moves to the end: the spots to choose, what confirms them, what is left. */
const GAMES = {
  'chomp 3x3': [
    [['Bite row 2, column 2 of A'], null, '3 1 1'],
    [['Bite row 1, column 2 of A'], null, '1 1 1'],
    [['Bite row 2, column 1 of A'], null, '1'],
  ],
  'cram ..#/...': [
    [['Place a domino down from row 1, column 1 of A'], null, '#.#/#..'],
    [['Place a domino across from row 2, column 2 of A'], null, '#.#/###'],
  ],
  [`${DIAMOND} a b`]: [
    [['Move B from b to d'], null, 'a d'],
    [['Move A from a to c'], null, 'c d'],
    [['Move A from c to d'], null, 'd d'],
  ],
  'tac-tix oo/oo/oo': [
    [
      ['Row 1, column 1 of A: a counter', 'Row 3, column 1 of A: a counter'],
      'rows 1 to 3',
      '.o/.o/.o',
    ],
    [['Row 3, column 2 of A: a counter'], 'Take row 3', '.o/.o/..'],
    [
      ['Row 2, column 2 of A: a counter', 'Row 1, column 2 of A: a counter'],
      'rows 1 to 2',
      '../../..',
    ],
  ],
  'hackenbush:{0 a; a b; a c; 0 d}': [
    [['Cut a-b in A'], null, 'without a-b'],
    [['Cut 0-a in A'], null, 'only 0-d'],
    [['Cut 0-d in A'], null, 'none'],
  ],
  'staircase 1 2': [
    [['Move 2 from step 2 of A down'], null, '3 0'],
    [['Move 3 from step 1 of A off'], null, '0 0'],
  ],
  'turtles THH': [
    [['Coin 1 of A: tails', 'Coin 3 of A: heads'], 'Turn coins 1 and 3', 'HHT'],
    [['Coin 2 of A: heads', 'Coin 1 of A: heads'], 'Turn coins 1 and 2', 'TTT'],
  ],
  'wythoff 2 3': [
    [['Take 2 from A', 'Take 2 from B'], 'Take', '0 1'],
    [['Take 1 from B'], 'Take', '0 0'],
  ],
};

const open = (page, position, opponent = 'human') =>
  page.goto(`#/play?position=${encodeURIComponent(position)}&opponent=${opponent}`);

const confirming = (page, name) => page.locator('.caption .primary').filter({ hasText: name });

const ready = (page, name) => named(page, name).and(page.locator('[aria-disabled="false"]'));

/** Plays a game to its end, with `choose` as the hand. A touch always waits to be confirmed. */
async function playAll(page, position, choose, isTouch = false) {
  await open(page, position);
  for (const [spots, confirmation, left] of GAMES[position]) {
    for (const name of spots) await choose(ready(page, name));
    if (confirmation || isTouch) await choose(confirming(page, confirmation ?? undefined));
    await expectPosition(page, left);
  }
  await expect(page.locator('.result')).toBeVisible();
}

for (const position of Object.keys(GAMES)) {
  test(`${position} is played to its end by mouse and by keyboard`, async ({ page }) => {
    await playAll(page, position, (spot) => spot.click());
    await page.goto('about:blank');
    await playAll(page, position, (spot) => spot.press('Enter'));
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  for (const position of Object.keys(GAMES)) {
    test(`${position} is played to its end by touch`, async ({ page }) => {
      await playAll(page, position, (spot) => spot.tap(), true);
    });
  }

  test('a finger can hit every object, and no strip has to be scrolled', async ({ page }) => {
    for (const position of [
      'abacan',
      'abacan 13 2',
      'abacan&xray=on',
      'peanuts 10 7 15&xray=on',
      'nim 31 20&xray=on',
      'kayles 15',
      'grundy 12',
      'staircase 2 1 4 3',
      'silver-dollar 2 5 13',
      'silver-dollar 2 5 40',
      'treblecross 20',
    ]) {
      await page.goto('about:blank');
      await page.goto(`#/play?v=2&position=${position}`);
      await page
        .locator(position.includes('xray') ? '.xray-note' : '[data-spot]')
        .first()
        .waitFor();
      const boxes = await page
        .locator('[data-spot]')
        .evaluateAll((spots) => spots.map((spot) => spot.getBoundingClientRect().toJSON()));
      const least = Math.min(...boxes.flatMap(({ width, height }) => [width, height]));
      expect(least, position).toBeGreaterThan(23.9);
      expect(Math.max(...boxes.map(({ right }) => right)), position).toBeLessThan(348);
    }
  });

  test('wide boards are accessible, and never widen the page', async ({ page }) => {
    await open(page, `chomp 2x16 + cram 2x16 + ruler HTHTHTHTHH + staircase 1 0 2 + ${DIAMOND} a`);
    await expect(page.locator('.part')).toHaveCount(5);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
    await expectAccessible(page);
  });
});

test('pointing shows the move before it is made', async ({ page }) => {
  await open(page, 'chomp 3x4 + staircase 1 3 + cram 2x2 + fibonacci 9 2');
  await named(page, 'Bite row 2, column 3 of A').hover();
  await expect(page.locator('.square.picked')).toHaveCount(4);
  await named(page, 'Move 2 from step 2 of B down').hover();
  await expect(page.locator('.ghost')).toHaveCount(2);
  await named(page, 'Place a domino down from row 1, column 2 of C').hover();
  await expect(page.locator('.domino.down.picked')).toHaveCount(1);
  await named(page, 'Take 3 from D').hover();
  await expect(page.locator('.caption .refusal')).toBeVisible();
});

test('arrow keys reach both ways of a domino, and dominoes stay as laid', async ({ page }) => {
  await open(page, 'cram 2x3');
  await ready(page, 'Place a domino across from row 1, column 1 of A').press('ArrowDown');
  await page.keyboard.press('Enter');
  await expectPosition(page, '#../#..');
  await ready(page, 'Place a domino down from row 1, column 2 of A').click();
  await expect(page.locator('.domino.laid.down')).toHaveCount(2);
});

test('dominoes do not turn after a reload, in a shared address or in Analyse', async ({ page }) => {
  await open(page, 'kayles 5 + cram 2x3');
  await ready(page, 'Place a domino down from row 1, column 1 of B').click();
  await expectPosition(page, 'kayles 5 + cram #../#..');
  await ready(page, 'Place a domino down from row 1, column 2 of B').click();
  await expectPosition(page, 'kayles 5 + cram ##./##.');
  await ready(page, 'Number 3 of 5 in A').click();
  await confirming(page, 'Take').click();
  await expectPosition(page, 'kayles 2 2 + cram ##./##.');
  const shared = page.url();
  await page.reload();
  await expect(page.locator('.domino.laid.down')).toHaveCount(2);
  await page.goto('about:blank');
  await page.goto(shared);
  await expect(page.locator('.domino.laid.down')).toHaveCount(2);
  await page.goto(`#/analyse?position=${encodeURIComponent('cram 2x3')}`);
  await ready(page, 'Place a domino down from row 1, column 1 of A').click();
  await expectPosition(page, '#../#..');
  await ready(page, 'Place a domino down from row 1, column 2 of A').click();
  await expectPosition(page, '##./##.');
  await page.reload();
  await expect(page.locator('.domino.laid.down')).toHaveCount(2);
});

test('pins stay where they stood, after undo and reload too', async ({ page }) => {
  await open(page, 'kayles 11');
  await ready(page, 'Number 9 of 11 in A').click();
  await confirming(page, 'Take 1 from A, leaving 8 and 2').click();
  await expectPosition(page, '8 2');
  await press(page, 'Undo');
  await expectPosition(page, '11');
  await press(page, 'Redo');
  await expect(page).not.toHaveURL(/made=/);
  await page.reload();
  await expectPosition(page, '8 2');
  await page.goto('#/play?v=1&position=kayles+11&opponent=human&moves=A=8+2');
  await expectPosition(page, '2 8');
});

test('the last hint is marked on the board, in every game', async ({ page }) => {
  const tiles = (await ask(page, 'sections', null)).flatMap(({ games }) => games);
  const splits = [
    'lasker 1 2 3',
    'grundy 100',
    '4.0 2',
    'rules:{state a, b; move a - 1, b + 1} 1 2',
  ];
  for (const position of [...tiles.map((tile) => tile.position), ...splits]) {
    await page.goto(`#/play?v=2&position=${encodeURIComponent(position)}`);
    for (const stage of [1, 2, 3, 4]) {
      await page.locator('.button.hint').click();
      await expect(page.getByText(`Hint ${stage} of 4`), position).toBeVisible();
    }
    await expect(page.locator('.part .marked').first(), position).toBeAttached();
  }
});

test('the computer answers on the board, and its move is announced', async ({ page }) => {
  await open(page, 'cram 2x2', 'perfect');
  await ready(page, 'Place a domino across from row 1, column 1 of A').click();
  await expect(page.locator('.domino.laid')).toHaveCount(2);
  await expect(page.locator('#announcer')).toContainText('across from row 2, column 1');
});

test('a graph is pasted, and never read from a file', async ({ page }) => {
  await open(page, 'graph:Cargo.toml a');
  await expect(page.getByRole('alert').first()).toContainText(/files cannot be read/i);
  await open(page, 'nim 1');
  await page.getByTitle('Choose another game').click();
  await page.getByText('Paste a graph of your own').click();
  await page.getByLabel('Nodes with a token').fill('<b>');
  await page.getByLabel('Edges').fill('x y\ny z');
  await press(page, 'Play on it');
  await expect(page.locator('dialog .notice')).toContainText("no node '<b>'");
  await page.getByLabel('Edges').fill('from;to\n<b>;x\n\nx\ty\n');
  await press(page, 'Play on it');
  await expect(page.locator('.node')).toHaveText(['<b>', 'x', 'y']);
});
