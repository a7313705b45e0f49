// Runs before the page's own scripts, and notes every error. The driver cannot read the console.

{
  const note = (text) => {
    localStorage.errors = `${localStorage.errors ?? ""}${text}\n`;
  };
  const failed = ({ message, target }) => note(message ?? `${target.src ?? target.href} failed`);
  addEventListener("error", failed, { capture: true });
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
}
