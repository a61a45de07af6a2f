// Talks to the server, one request at a time, and hands each new frame to the page.

import { ask } from "/dom.js";

const WATCH_MS = 700;

let stamp = "";
let edition = null;
let queue = Promise.resolve();
let listener = null;

/** `show(frame)` is for each new frame, `edited()` for each version of the files, `complain(text)` for failures. */
export function listen(callbacks) {
  listener = callbacks;
}

function inTurn(request) {
  const answered = queue.then(async () => {
    const answer = await (await request()).json();
    if (answer.frame && answer.stamp !== stamp) {
      document.body.dataset.stamp = stamp = answer.stamp;
      listener.show(answer.frame);
    }
    if (answer.edition !== edition) {
      edition = answer.edition;
      listener.edited();
    }
    return answer;
  });
  queue = answered.catch(() => {});
  return answered;
}

const post = (body) =>
  ask("/table/do", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });

/** Starts another game. It throws an Error with the server's reason if that cannot be done. */
export const begin = (command, details) => inTurn(() => post({ do: command, ...details }));

/** An offer's number means something only in the frame that was on the screen, so that stamp is sent. */
export function choose(offer) {
  const seen = stamp;
  return inTurn(() => post({ do: "choose", offer, stamp: seen })).catch(failed);
}

export const send = (command, details) =>
  inTurn(() => post({ do: command, stamp, ...details })).catch(failed);

function failed(problem) {
  const stopped = problem instanceof TypeError; // how fetch reports that nobody answers
  listener.complain(stopped ? "pnp has stopped. Run it again to continue." : problem.message);
  return { failed: true };
}

export const options = async () => (await ask("/table/options")).json();

export const refresh = () => inTurn(() => ask(`/table/frame?unless=${stamp}`)).catch(failed);

/** Notices saved files, and moves made in another window. */
export async function watch() {
  for (;;) {
    if (!document.hidden || !stamp) await refresh();
    await new Promise((later) => setTimeout(later, WATCH_MS));
  }
}
