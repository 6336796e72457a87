// Loaded before code that downloads, so that even a broken --from cannot reach a real host.
const { fetch } = globalThis;
globalThis.fetch = async (url, options) => {
  if (new URL(url).hostname !== '127.0.0.1') throw new Error('tests fetch from localhost alone');
  return fetch(url, { ...options, redirect: 'error' });
};
