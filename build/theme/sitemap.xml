<?xml version="1.0" encoding="UTF-8"?>
{#- The usual sitemap dates each page with the day of the build, so no two builds would be alike. #}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for file in pages if file.page.canonical_url %}
  <url><loc>{{ file.page.canonical_url | e }}</loc></url>
{%- endfor %}
</urlset>
