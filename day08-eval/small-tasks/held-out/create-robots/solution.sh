mkdir public; echo 'Disallow: /drafts' > public/robots.txt
