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
  const form = await event.request.formData();
  const pictures = form
    .getAll(PICTURE_FIELD)
    .filter((each) => each instanceof File && (each.name !== '' || each.size > 0));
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

/** In the page: the shared pictures, if it was opened for some. */
export function takeSharedPictures(): Promise<File[]> | undefined {
  const ticket = new URLSearchParams(location.search).get(TICKET);
  if (!ticket) return undefined;
  const channel = new BroadcastChannel(ticket);
  channel.postMessage('ready');
  return new Promise<File[]>((resolve, reject) => {
    channel.onmessage = ({ data }) => resolve(data);
    setTimeout(() => reject(new Error('The shared picture did not arrive. Share it again.')), WAIT_MS / 6);
  }).finally(() => channel.close());
}

/** In the page: the shared text. This empties the query, so that a reload shares nothing again. */
export function takeSharedText(): string {
  const query = new URLSearchParams(location.search);
  if (location.search) history.replaceState(history.state, '', location.pathname + location.hash);
  return TEXT_FIELDS.map((field) => query.get(field))
    .filter(Boolean)
    .join('\n');
}
