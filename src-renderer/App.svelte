<main><h1>Scarbook</h1></main>
