// The page's half of client/src/page.rs. `canvas`, `wasm_memory`, `importObject` and `load` are those of miniquad's gl.js.
"use strict";

(() => {
  const bytesAt = (pointer, length) => new Uint8Array(wasm_memory.buffer, pointer, length);
  const textAt = (pointer, length) => new TextDecoder().decode(bytesAt(pointer, length));

  // An answer in bytes waits here until the game has made room for it.
  let answer;
  const answerWith = (value) => {
    answer = typeof value == "string" ? new TextEncoder().encode(value) : value;
    return answer?.length ?? -1;
  };

  const page = {
    take: (pointer) => bytesAt(pointer, answer.length).set(answer),
    milliseconds: () => performance.now(),
    random: Math.random,
    is_touch_screen: () => matchMedia("(pointer: coarse)").matches,
    ask: (question, length, text, textLength) =>
      answerWith(prompt(textAt(question, length), textAt(text, textLength))),
    // What follows a # is sent to no server, which is where a password belongs.
    link(pointer, length) {
      const key = textAt(pointer, length);
      const port = location.port || (location.protocol == "https:" ? 443 : 80);
      return answerWith(key == "socket"
        ? `${location.protocol}//${location.hostname}:${port}${location.pathname}`
        : new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get(key));
    },
  };

  // Transport

  const MOST_WAITING_BYTES = 32 << 20;
  // A server frees the seats of a socket that closes with 1000, and keeps them after any other code.
  const FAREWELL = 1000, BROKEN = 4000;
  const sockets = new Map();
  let socketsOpened = 0;

  Object.assign(page, {
    socket_open(pointer, length) {
      const socket = new WebSocket(textAt(pointer, length));
      const link = { socket, frames: [], bytes: 0, heardAt: performance.now(), hasOpened: false, end: null };
      socket.binaryType = "arraybuffer";
      socket.onopen = () => Object.assign(link, { hasOpened: true, heardAt: performance.now() });
      socket.onclose = (event) => link.end = event.reason;
      socket.onmessage = ({ data }) => {
        link.heardAt = performance.now();
        if (link.bytes > MOST_WAITING_BYTES) return socket.close(BROKEN);
        if (typeof data == "string") return;
        link.frames.push(new Uint8Array(data));
        link.bytes += data.byteLength + 100;
      };
      sockets.set(++socketsOpened, link);
      return socketsOpened;
    },
    socket_is_opening: (number) => sockets.get(number).socket.readyState == WebSocket.CONNECTING,
    socket_has_opened: (number) => sockets.get(number).hasOpened,
    socket_silence: (number) => performance.now() - sockets.get(number).heardAt,
    socket_receive(number) {
      const link = sockets.get(number), frame = link.frames.shift();
      link.bytes -= frame ? frame.length + 100 : 0;
      return answerWith(frame);
    },
    socket_end(number) {
      const { frames, end } = sockets.get(number);
      return answerWith(frames.length ? null : end);
    },
    socket_send(number, pointer, length) {
      const { socket } = sockets.get(number);
      if (socket.readyState == WebSocket.OPEN) socket.send(bytesAt(pointer, length));
    },
    socket_close(number, isFarewell) {
      sockets.get(number)?.socket.close(isFarewell ? FAREWELL : BROKEN);
      sockets.delete(number);
    },
  });
  addEventListener("pagehide", () => sockets.forEach(({ socket }) => socket.close(FAREWELL)));

  // Sound. An AudioWorklet needs https, so each frame queues a buffer right behind the last one.

  const LEAD_SECONDS = 0.09;
  const speakers = window.AudioContext ? new AudioContext() : null;
  let queuedFrames = 0, wasRunning = false;
  // Until a first touch or key a browser keeps silent, and the mix goes by the wall clock into nothing.
  const isRunning = () => speakers.state == "running";
  const playedFrames = () =>
    Math.floor((isRunning() ? speakers.currentTime : performance.now() / 1000) * speakers.sampleRate);
  for (const gesture of ["keydown", "mousedown", "touchend"]) addEventListener(gesture, () => speakers?.resume());

  Object.assign(page, {
    sound_rate: () => speakers?.sampleRate ?? 0,
    sound_frames_wanted() {
      if (!speakers) return 0;
      const played = playedFrames(), lead = Math.floor(LEAD_SECONDS * speakers.sampleRate);
      if (queuedFrames < played || wasRunning != isRunning()) queuedFrames = played + (lead >> 2);
      wasRunning = isRunning();
      return Math.max(0, played + lead - queuedFrames);
    },
    sound_play(pointer, count) {
      const start = queuedFrames / speakers.sampleRate;
      queuedFrames += count / 2;
      if (!wasRunning) return;
      const samples = new Float32Array(wasm_memory.buffer, pointer, count);
      const buffer = speakers.createBuffer(2, count / 2, speakers.sampleRate);
      const sides = [buffer.getChannelData(0), buffer.getChannelData(1)];
      for (let index = 0; index < count; index++) sides[index & 1][index >> 1] = samples[index];
      const source = new AudioBufferSourceNode(speakers, { buffer });
      source.connect(speakers.destination);
      source.start(start);
    },
  });

  // Pads. Some browsers have them on https only.

  const pad = (number) => navigator.getGamepads?.()[number];
  Object.assign(page, {
    pad_buttons: (number) =>
      pad(number)?.buttons.slice(0, 31).reduce((bits, button, bit) => bits | button.pressed << bit, 0) ?? -1,
    pad_axis: (number, axis) => pad(number)?.axes[axis] ?? 0,
  });

  // Storage. It throws if it is full or switched off.

  Object.assign(page, {
    storage_get(key, length) {
      try {
        return answerWith(localStorage.getItem(textAt(key, length)));
      } catch {
        return answerWith(null);
      }
    },
    storage_set(key, length, value, valueLength) {
      try {
        localStorage.setItem(textAt(key, length), textAt(value, valueLength));
        return answerWith(null);
      } catch (error) {
        return answerWith(error.message);
      }
    },
  });

  const notice = document.getElementById("notice");
  const fail = (cause) => {
    notice.textContent = `Stompede cannot go on: ${cause}. Reload the page to try again.`;
    notice.hidden = false;
  };
  addEventListener("error", (event) => fail(event.message));
  canvas.addEventListener("webglcontextlost", () => fail("the browser took its graphics away"));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // gl.js reports a failed download or start to the console alone.
  const logError = console.error;
  console.error = (...causes) => (logError(...causes), fail(causes.join(" ")));

  for (const [name, call] of Object.entries(page)) importObject.env[`page_${name}`] = call;
  const runAnimationLoop = importObject.env.run_animation_loop;
  importObject.env.run_animation_loop = (...options) => (notice.hidden = true, runAnimationLoop(...options));
  load("/web/stompede.wasm");
})();
