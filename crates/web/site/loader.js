// Unpacks the page that `cargo xtask site` packed, and starts the app.

addEventListener('DOMContentLoaded', async () => {
  /** @param {string} source */
  const urlOf = (source) => URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));

  /** @param {string} name */
  function part(name) {
    const holder = document.querySelector(`#packed-${name}`);
    holder?.remove();
    return holder?.textContent ?? '';
  }

  /**
   * @param {Worker} worker
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  const next = (worker) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) =>
        data?.length ? resolve(data) : reject(new Error('Damaged'));
      worker.onerror = reject;
    });

  try {
    const unpacker = new Worker(urlOf(part('unpacker')));
    unpacker.postMessage(['decoder', 'app', 'engine'].map(part));
    const { script, style, worker } = JSON.parse(new TextDecoder().decode(await next(unpacker)));
    // The app must not start before the engine is known to be whole: a refusal takes its page away.
    const bytes = await next(unpacker).finally(() => unpacker.terminate());
    const compiled = WebAssembly.compile(bytes);
    window.engine = { script: urlOf(worker), compiled };
    document.head.append(Object.assign(document.createElement('style'), { textContent: style }));
    await Promise.all([compiled, import(urlOf(script))]);
  } catch (error) {
    console.error(error);
    window.refuse('damaged');
  }
});
