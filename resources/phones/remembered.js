// Keeps small things through a reload. If the browser will not store them, they last as long as the page.

export function remembered(name) {
  let values = {};
  try {
    values = JSON.parse(localStorage.getItem(name)) ?? {};
  } catch {}
  return {
    get: (key) => values[key],
    set(key, value) {
      values[key] = value;
      try {
        localStorage.setItem(name, JSON.stringify(values));
      } catch {}
    },
  };
}
