// Both ends of the share target. The device posts what is shared to the service worker, which sends the page
// on: with text in its query, or with a ticket for the pictures. Those stay in memory, and are never stored.

/** As the manifest names them. */
const TEXT_FIELDS = ['text', 'url'];
const PICTURE_FIELD = 'pictures';

const TICKET = 'pictures';

/** How long the pictures wait for the page, which may be starting on a slow phone. */
const WAIT_MS = 60_000;

/** The parts of a `FetchEvent` that are used here. */
export interface ShareEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
}

/** In the service worker: answers the post with the address of the page. */
export async function receiveShare(event: ShareEvent): Promise<Response> {
  const form = await event.request.formData().catch(() => new FormData());
  const pictures = form.getAll(PICTURE_FIELD).filter((each) => each instanceof File && each.size > 0);
  const page = new URL('.', event.request.url);
  if (pictures.length > 0) {
    const ticket = crypto.randomUUID();
    page.searchParams.set(TICKET, ticket);
    const channel = new BroadcastChannel(ticket);
    const handedOver = new Promise((resolve) => {
      channel.onmessage = () => resolve(channel.postMessage(pictures));
      setTimeout(resolve, WAIT_MS);
    });
    event.waitUntil(handedOver.then(() => channel.close()));
  } else {
    for (const field of TEXT_FIELDS) page.searchParams.set(field, String(form.get(field) ?? ''));
  }
  return Response.redirect(page, 303);
}

/** The text in a page's query, if a share sent the page there. */
function textIn(query: URLSearchParams): string | undefined {
  const parts = TEXT_FIELDS.flatMap((field) => query.getAll(field));
  return parts.length > 0 ? parts.filter((part) => part.trim()).join('\n') : undefined;
}

/** In the page: the shared pictures. There are none if the share arrived empty, as Chrome 153 on Android sends it. */
export function takeSharedPictures(): Promise<File[]> | undefined {
  const query = new URLSearchParams(location.search);
  const ticket = query.get(TICKET);
  if (!ticket) return textIn(query) === '' ? Promise.resolve([]) : undefined;
  const channel = new BroadcastChannel(ticket);
  channel.postMessage('ready');
  return new Promise<File[]>((resolve) => {
    channel.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, WAIT_MS / 6, []);
  }).finally(() => channel.close());
}

/** In the page: the shared text. This empties the query, so that a reload shares nothing again. */
export function takeSharedText(): string | undefined {
  const text = textIn(new URLSearchParams(location.search));
  if (location.search) history.replaceState(history.state, '', location.pathname + location.hash);
  return text;
}
