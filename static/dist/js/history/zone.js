var e=Intl.DateTimeFormat().resolvedOptions().timeZone,o=`scorekeeper_zone=${e}`,t=()=>document.cookie.split("; ").includes(o),n=t();document.cookie=`${o}; path=/; max-age=34560000; samesite=lax`;var c=document.querySelector("meta[name=time-zone]")?.getAttribute("content");c!==e&&!n&&t()&&location.reload();
//# sourceMappingURL=zone.js.map
