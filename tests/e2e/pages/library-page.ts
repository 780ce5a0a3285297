/** Opens the replay library, and adds a folder to it. */
export async function openLibrary(app, folder: string) {
  await app.page.getByRole('button', { name: /^Replay library/ }).click();
  await app.host.pick(() => app.click('Add a folder…'), folder, 'folder');
  const library = app.page.getByRole('region', { name: 'Replay library' });
  return {
    library,
    query: library.getByRole('textbox', { name: 'Query' }),
    rows: library.getByRole('row').filter({ has: app.page.getByRole('gridcell') }),
    figure: (name: string) => library.getByRole('button', { name, exact: true }),
  };
}
