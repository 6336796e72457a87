import { clientsClaim } from 'workbox-core';
import { addPlugins, cleanupOutdatedCaches, precacheAndRoute } from 'workbox-precaching';
import { CONTENT_SECURITY_POLICY } from '../src/platform/content-security-policy';

declare const self: {
  /** Every file of the build with its hash, filled in by the build. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
  skipWaiting(): Promise<void>;
};

// A static host sends no policy header, and workers take their policy from nowhere else.
addPlugins([
  {
    handlerWillRespond({ response }) {
      const headers = new Headers(response.headers);
      headers.set('Content-Security-Policy', CONTENT_SECURITY_POLICY);
      return Promise.resolve(new Response(response.body, { status: response.status, headers }));
    },
  },
]);
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();
clientsClaim();

// A new release waits until the user asks for it, or until every tab has closed.
addEventListener('message', ({ data }: MessageEvent<{ type?: string }>) => {
  if (data.type === 'SKIP_WAITING') void self.skipWaiting();
});
