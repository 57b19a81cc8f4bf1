// Finds the browser and starts the server, for the tests and for screenshots.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** The single file. `cargo xtask site` must have run. */
export const SITE = pathToFileURL(inRepository('target/bouton.html')).href;

const onPath = (name) => spawnSync('which', [name], { encoding: 'utf8' }).stdout.trim();

export const chromiumPath = () => process.env.CHROMIUM ?? onPath('chromium');

/** The same engine without the browser around it, which opens a page in half the time. */
export const headlessPath = () =>
  process.env.CHROMIUM ?? (onPath('chromium-headless-shell') || chromiumPath());

/** Starts `bouton web` on a free port. `cargo build` must have run. */
export async function startServer() {
  const binary = process.env.BOUTON ?? inRepository('target/debug/bouton');
  const child = spawn(binary, ['web', '--port', '0', '--no-open'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  await once(child, 'spawn');
  const [url] = await once(createInterface(child.stdout), 'line');
  return { url, stop: () => child.kill() };
}

/** Serves the page's files from the working tree, so that an edit shows without a rebuild. */
export const useWorkingTree = (context) =>
  context.route(
    (url) => url.protocol === 'http:' && url.pathname !== '/api',
    (route) => {
      const { pathname } = new URL(route.request().url());
      const file = pathname === '/' ? '/index.html' : pathname;
      return route.fulfill({ path: inRepository(`crates/web/assets${file}`) });
    },
  );
