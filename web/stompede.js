// The functions that client/src/page.rs imports. `canvas`, `importObject`, `wasm_memory`, `wasm_exports` and the names
// in snake case come from miniquad's gl.js. `notice`, `showNotice`, `translate`, `fail`, `withRetries`, `parameters`,
// `isOnServer`, `urlOf` and `compiledGame` come from index.html.
"use strict";

(() => {
  const bytesAt = (pointer, length) => new Uint8Array(wasm_memory.buffer, pointer, length);
  const textAt = (pointer, length) => new TextDecoder().decode(bytesAt(pointer, length));

  // A function that returns bytes stores them here, until the game has allocated a buffer and calls `take`.
  let answer;
  const answerWith = (value) => {
    answer = typeof value == "string" ? new TextEncoder().encode(value) : value;
    return answer?.length ?? -1;
  };

  const page = {
    take: (pointer) => bytesAt(pointer, answer.length).set(answer),
    milliseconds: () => performance.now(),
    date: Date.now,
    is_hidden: () => document.hidden,
    random: Math.random,
    is_touch_screen: () => matchMedia("(pointer: coarse)").matches,
    fail: (pointer, length) => fail(textAt(pointer, length)),
    is_https: () => location.protocol == "https:",
  };

  // Links

  const ownServer = `${location.protocol}//${location.hostname}:${location.port || (page.is_https() ? 443 : 80)}`;
  const isRoom = isOnServer && !/^\/web(\/|$)/.test(location.pathname) && !parameters.has("replay");
  const derived = {
    languages: navigator.languages.join(","),
    socket: parameters.get("join") ?? (isRoom ? ownServer + location.pathname : null),
    server: parameters.get("server") ?? (isOnServer ? ownServer : null),
    page: isOnServer ? null : location.origin + location.pathname,
  };
  page.link = (pointer, length) => {
    const key = textAt(pointer, length);
    return answerWith(key in derived ? derived[key] : parameters.get(key));
  };
  // A link that differs only after the # does not load the page by itself.
  addEventListener("hashchange", () => location.reload());

  // Transport

  const MAX_WAITING_BYTES = 32 << 20;
  // A server frees the seats of a socket that closes with 1000, and keeps them after any other code.
  const FAREWELL = 1000, BROKEN = 4000;
  const sockets = new Map();
  let socketsOpened = 0;

  Object.assign(page, {
    socket_open(pointer, length) {
      let socket;
      try {
        socket = new WebSocket(textAt(pointer, length));
      } catch {
        return 0;
      }
      const link = { socket, frames: [], bytes: 0, heardAt: performance.now(), hasOpened: false, end: null };
      socket.binaryType = "arraybuffer";
      socket.onopen = () => Object.assign(link, { hasOpened: true, heardAt: performance.now() });
      socket.onclose = (event) => link.end = event.reason;
      socket.onmessage = ({ data }) => {
        link.heardAt = performance.now();
        if (link.bytes > MAX_WAITING_BYTES) return socket.close(BROKEN);
        if (typeof data == "string") return void (link.text = data);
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
    socket_last_text: (number) => answerWith(sockets.get(number).text),
    socket_send(number, pointer, length) {
      const { socket } = sockets.get(number);
      if (socket.readyState == WebSocket.OPEN) socket.send(bytesAt(pointer, length));
    },
    socket_close(number, isFarewell) {
      sockets.get(number)?.socket.close(isFarewell ? FAREWELL : BROKEN);
      sockets.delete(number);
    },
  });
  // A page cannot tell a reload from a closed tab, so the server keeps the seats in both cases.
  addEventListener("pagehide", () => sockets.forEach(({ socket }) => socket.close(BROKEN)));

  // HTTP requests. Each ends with a status, which is 0 if it failed or its body is over the limit.

  const RESPONSE_TIMEOUT_MS = 10000;
  const requests = new Map();
  let requestsMade = 0;

  async function get(url, maxBytes, controller) {
    const timer = setTimeout(() => controller.abort(), RESPONSE_TIMEOUT_MS);
    const response = await fetch(url, { signal: controller.signal, cache: "no-store" });
    clearTimeout(timer);
    const reader = response.body.getReader(), chunks = [];
    for (let bytes = 0, chunk; (chunk = (await reader.read()).value);) {
      if ((bytes += chunk.length) > maxBytes) throw new RangeError();
      chunks.push(chunk);
    }
    const body = new Uint8Array(await new Blob(chunks).arrayBuffer());
    return { status: response.status, notice: response.headers.get("stompede-notice"), body };
  }

  Object.assign(page, {
    request_start(pointer, length, maxBytes) {
      const request = { controller: new AbortController(), status: -1 };
      get(textAt(pointer, length), maxBytes, request.controller)
        .then((response) => Object.assign(request, response), () => request.status = 0);
      requests.set(++requestsMade, request);
      return requestsMade;
    },
    request_status: (number) => requests.get(number).status,
    request_notice: (number) => answerWith(requests.get(number).notice),
    request_body: (number) => answerWith(requests.get(number).body),
    request_end(number) {
      requests.get(number).controller.abort();
      requests.delete(number);
    },
  });

  // Full screen. It is requested for the whole document, so that text fields stay visible. An iPhone has none.

  const setFullScreen = (isOn) =>
    (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
  Object.assign(page, {
    has_full_screen: () => Boolean(document.fullscreenEnabled && document.documentElement.requestFullscreen),
    is_full_screen: () => Boolean(document.fullscreenElement),
    set_full_screen: setFullScreen,
  });

  // Keyboard. These handlers replace those of gl.js, which block F5 and misread the quote and slash keys.

  const KEY_CODES = { Quote: 39, Slash: 47 };
  const keyCode = (code) => KEY_CODES[code] ?? into_sapp_keycode(code);
  const modifiers = (event) =>
    event.shiftKey * SAPP_MODIFIER_SHIFT | event.ctrlKey * SAPP_MODIFIER_CTRL | event.altKey * SAPP_MODIFIER_ALT;
  const isCharacter = (event) => [...event.key].length == 1;

  function onGameKeyDown(event) {
    if (event.code == "F11" && page.has_full_screen()) {
      event.preventDefault();
      return event.repeat || setFullScreen(!page.is_full_screen());
    }
    // macOS reports no release of a key that is pressed with Cmd.
    if (event.metaKey && /^Key[ZYCXVA]$/.test(event.code)) {
      if (/^Key[ZYA]$/.test(event.code)) event.preventDefault();
      wasm_exports.key_down(keyCode(event.code), modifiers(event) | SAPP_MODIFIER_CTRL, event.repeat);
      return wasm_exports.key_up(keyCode(event.code), 0);
    }
    if (event.metaKey || /^F([4-9]|1\d)$/.test(event.code)) return;
    const isShortcut = (event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph");
    if (!isShortcut || !isCharacter(event) || /^(Space|Key[ZYA])$/.test(event.code)) event.preventDefault();
    wasm_exports.key_down(keyCode(event.code), modifiers(event), event.repeat);
    if (isCharacter(event) && !isShortcut) wasm_exports.key_press(event.key.codePointAt(0));
  }

  function takeOverTheKeyboard() {
    Object.assign(canvas, { onkeydown: onGameKeyDown, onkeyup: null, onkeypress: null });
    // A key that went down in the game may come up in a text field.
    addEventListener("keyup", (event) => wasm_exports.key_up(keyCode(event.code), modifiers(event)));
  }

  // Text fields. Each field that the game draws is covered by an <input>, so a tap on it opens a phone's keyboard.

  const GAME_KEYS = ["Enter", "Escape", "Tab", "ArrowUp", "ArrowDown", "PageUp", "PageDown", "F11"];
  // iOS zooms in on a field with smaller text.
  const MIN_FONT_SIZE = 16;
  const inputs = new Map();
  let fieldChanges = { edits: {}, focused: null }, isComposing = false;

  function addInput(label) {
    const input = Object.assign(document.createElement("input"), { autocomplete: "off", spellcheck: false });
    input.setAttribute("aria-label", label);
    input.setAttribute("autocapitalize", "off");
    input.oninput = () => fieldChanges.edits[label] = input.value;
    input.onfocus = () => fieldChanges.focused = label;
    input.addEventListener("compositionstart", () => isComposing = true);
    input.addEventListener("compositionend", () => isComposing = false);
    input.onkeydown = (event) => {
      // Safari ends a composition before its Enter, which then has the key code 229.
      if (event.isComposing || event.keyCode == 229 || !GAME_KEYS.includes(event.key)) return;
      if (event.key == "F11") return onGameKeyDown(event);
      event.preventDefault();
      // Whatever is typed before the next frame must reach the game after this key.
      canvas.focus();
      wasm_exports.key_down(keyCode(event.key), 0, event.repeat);
    };
    // gl.js would otherwise intercept clipboard events at the window.
    input.onpaste = input.oncopy = input.oncut = (event) => event.stopPropagation();
    inputs.set(label, document.body.appendChild(input));
    return input;
  }

  function updateInput(input, { text, hint, area, max_length, is_secret, has_focus, takes_focus }) {
    const [left, top, width, height] = area.map((pixels) => pixels / dpi_scale());
    const fontSize = Math.max(MIN_FONT_SIZE, height / 2);
    for (const [name, size] of Object.entries({ left, top, width, height, fontSize })) input.style[name] = `${size}px`;
    // maxLength counts UTF-16 units, so it is doubled. The game applies the real limit, in characters.
    const wanted = { type: is_secret ? "password" : "text", placeholder: hint, maxLength: 2 * max_length };
    if (!isComposing) wanted.value = text;
    for (const [name, value] of Object.entries(wanted)) if (input[name] != value) input[name] = value;
    const isActive = document.activeElement == input;
    if (takes_focus && !isActive) {
      input.focus({ preventScroll: true });
      // WebKit selects all of the text, and the next key would replace it.
      input.setSelectionRange(input.value.length, input.value.length);
    }
    if (!has_focus && isActive) canvas.focus();
  }

  Object.assign(page, {
    field_changes: () => answerWith(JSON.stringify(fieldChanges)),
    show_fields(pointer, length) {
      const fields = JSON.parse(textAt(pointer, length));
      for (const [label, input] of inputs) {
        if (fields.some((field) => field.label == label)) continue;
        if (document.activeElement == input) canvas.focus();
        input.remove();
        inputs.delete(label);
        isComposing = false;
      }
      for (const field of fields) updateInput(inputs.get(field.label) ?? addInput(field.label), field);
      fieldChanges = { edits: {}, focused: null };
    },
  });

  // Sound. An AudioWorklet needs https, so each frame queues a buffer right behind the last one.

  const LEAD_SECONDS = 0.09;
  const speakers = window.AudioContext ? new AudioContext() : null;
  let queuedFrames = 0, wasRunning = false;
  // A browser plays no sound before the first touch or key. Until then, samples are discarded in real time.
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
    pad_axis_count: (number) => pad(number)?.axes.length ?? 0,
    pad_id: (number) => answerWith(pad(number)?.id),
    pad_is_standard: (number) => pad(number)?.mapping !== "",
    pad_rumble(number, strongMagnitude, weakMagnitude, duration) {
      const effect = { strongMagnitude, weakMagnitude, duration };
      pad(number)?.vibrationActuator?.playEffect?.("dual-rumble", effect).catch(() => {});
    },
  });

  // Files and the clipboard. The drop handler replaces that of gl.js, which reads a file of any size and garbles a
  // name that is not ASCII.

  // One more than the game takes, so that it can say that a file is too large.
  const MAX_DROPPED_BYTES = (4 << 20) + 1;
  let dropped = null;

  async function onDrop(event) {
    event.preventDefault();
    const file = event.dataTransfer.files[0] ?? new File([event.dataTransfer.getData("text")], "text");
    // A folder cannot be read, and is passed on as an empty file.
    const content = await file.slice(0, MAX_DROPPED_BYTES).arrayBuffer().catch(() => []);
    dropped = { name: file.name, content: new Uint8Array(content) };
  }

  Object.assign(page, {
    choose_file() {
      const onchange = (event) => onDrop(Object.assign(event, { dataTransfer: event.target }));
      // Safari reports no choice for an <input> that has been garbage collected.
      page.chooser = Object.assign(document.createElement("input"), { type: "file", onchange });
      page.chooser.click();
    },
    dropped_name: () => answerWith(dropped?.name),
    take_dropped() {
      const { content } = dropped;
      dropped = null;
      return answerWith(content);
    },
    download(name, length, content, contentLength) {
      const href = URL.createObjectURL(new Blob([bytesAt(content, contentLength)]));
      Object.assign(document.createElement("a"), { href, download: textAt(name, length) }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60000);
    },
    // navigator.clipboard needs https, which a game on a home network does not have.
    copy(pointer, length) {
      const onCopy = (event) => {
        event.clipboardData.setData("text/plain", textAt(pointer, length));
        event.preventDefault();
      };
      addEventListener("copy", onCopy);
      if (!document.execCommand("copy")) navigator.clipboard?.writeText(textAt(pointer, length)).catch(() => {});
      removeEventListener("copy", onCopy);
    },
  });

  // Local storage, which throws if it is full or disabled.

  Object.assign(page, {
    storage_keys() {
      try {
        return answerWith(Object.keys(localStorage).join("\n"));
      } catch {
        return answerWith(null);
      }
    },
    storage_remove(key, length) {
      try {
        localStorage.removeItem(textAt(key, length));
      } catch {}
    },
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
        window.onbeforeunload = null;
        return answerWith(null);
      } catch (error) {
        // The browser then asks before it closes a tab whose work is not saved.
        window.onbeforeunload = (event) => event.preventDefault();
        return answerWith(error.message);
      }
    },
  });

  // The tab's state, which lets a reloaded page take its seat back. It is stored only while the page is hidden or
  // gone, since a duplicated tab gets a copy of the session storage.

  const inSession = (use) => {
    try {
      return use(sessionStorage);
    } catch {
      return null;
    }
  };
  const STATE_KEY = `state of ${location.href}`;
  let tabState = inSession((storage) => storage.getItem(STATE_KEY));
  const storeTabState = (isHidden) =>
    inSession((storage) => isHidden && tabState ? storage.setItem(STATE_KEY, tabState) : storage.removeItem(STATE_KEY));
  storeTabState(document.hidden);
  document.addEventListener("visibilitychange", () => storeTabState(document.hidden));
  addEventListener("pagehide", () => storeTabState(true));

  Object.assign(page, {
    tab_state: () => answerWith(tabState),
    set_tab_state: (pointer, length) => void (tabState = textAt(pointer, length)),
  });

  // Graphics. miniquad cannot rebuild its textures and shaders, so a lost context is recovered by a reload.

  const RESTORE_WAIT_MS = 1000, MIN_RELOAD_INTERVAL_MS = 10000;
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    showNotice(translate("page-graphics-reset"));
    const sinceLastReload = Date.now() - inSession((storage) => storage.getItem("reloaded at"));
    // Wait until the tab is visible, when animation frames resume, and then until the server responds.
    setTimeout(() => requestAnimationFrame(async () => {
      await withRetries(() => fetch(urlOf("gl.js"), { cache: "no-cache" }));
      inSession((storage) => storage.setItem("reloaded at", Date.now()));
      location.reload();
    }), Math.max(RESTORE_WAIT_MS, MIN_RELOAD_INTERVAL_MS - sinceLastReload));
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // gl.js raises an alert for any missing WebGL extension, also for those that the game does not use.
  window.alert = console.log;

  async function start() {
    // The first call decides the attributes. Sprites lie on whole pixels, so multisampling would only cost time.
    if (!canvas.getContext("webgl", { antialias: false })) return fail(translate("page-no-webgl"));
    const module = await compiledGame;
    page.unifont = () => answerWith(new Uint8Array(WebAssembly.Module.customSections(module, "unifont")[0]));
    for (const [name, call] of Object.entries(page)) importObject.env[`page_${name}`] = call;
    add_missing_functions_stabs(module);
    wasm_exports = (await WebAssembly.instantiate(module, importObject)).exports;
    wasm_memory = wasm_exports.memory;
    if (canvas.getContext("webgl").isContextLost()) return;
    notice.hidden = true;
    wasm_exports.main();
    takeOverTheKeyboard();
    window.ondrop = onDrop;
    // A hidden tab gets no frames, and may never be shown again. One more lets the game pause and save.
    document.addEventListener("visibilitychange", () => document.hidden && notice.hidden && wasm_exports.frame());
    canvas.focus();
  }
  start().catch((error) => fail(error.message));
})();
