// The games in IndexedDB, whose transactions let windows take turns.

const STORE = "games";
let opened = null;

function database() {
  opened ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("azul-fast");
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "id" });
    request.onsuccess = () => {
      const connection = request.result;
      connection.onclose = connection.onversionchange = () => (connection.close(), (opened = null));
      resolve(connection);
    };
    request.onerror = () => reject(request.error);
  });
  return opened.catch((error) => {
    opened = null;
    throw error;
  });
}

/** Resolves to the result of the request that `work` returns, once all its work is committed. */
async function transact(mode, work) {
  const transaction = (await database()).transaction(STORE, mode);
  const request = work(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export const readAll = () => transact("readonly", (store) => store.getAll());
export const read = (id) => transact("readonly", (store) => store.get(id));

/** Replace a game by `edit(game)` in one step, and return that. Undefined stands for no game. */
export async function update(id, edit) {
  let edited;
  await transact("readwrite", (store) => {
    const request = store.get(id);
    request.onsuccess = () => {
      edited = edit(request.result);
      if (edited) store.put(edited);
      else store.delete(id);
    };
    return request;
  });
  return edited;
}
