/** Reloads the page after each build, and shows why one failed. Only the dev server adds it to a page. */
(() => {
  const loaded = document.currentScript?.dataset.build;
  const overlay = Object.assign(document.createElement("pre"), { id: "build-error", role: "alert" });
  overlay.style.cssText =
    "position:fixed;inset:auto 0 0;z-index:9;max-height:60vh;margin:0;padding:16px;overflow:auto;background:#3a1212;color:#fff";

  /** @returns {void} */
  function connect() {
    const socket = new WebSocket(`ws://${location.host}/live`);
    socket.onmessage = ({ data }) => {
      /** @type {{build: string, error: string}} */
      const { build, error } = JSON.parse(data);
      overlay.textContent = error;
      if (error) document.documentElement.append(overlay);
      else if (build !== loaded) location.reload();
    };
    socket.onclose = () => setTimeout(connect, 500);
  }
  connect();
})();
