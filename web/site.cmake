# Makes site/ in the build folder. All that the page runs is in a folder named after its content,
# so that no cache can mix two versions.
file(GLOB files ${root}/web/site/*.js ${root}/web/site/*.css)
list(APPEND files ${root}/assets/desktop/golad.svg ${build}/golad.js)
# Not every host knows that .mjs is a script.
set(packages ${root}/web/node_modules)
foreach(muxer mp4-muxer webm-muxer)
  configure_file(${packages}/${muxer}/build/${muxer}.mjs ${build}/${muxer}.js COPYONLY)
  list(APPEND files ${build}/${muxer}.js)
endforeach()
foreach(file ${files} ${build}/golad.wasm)
  file(SHA256 ${file} hash)
  string(SHA256 version "${version}${hash}")
endforeach()
string(SUBSTRING ${version} 0 12 version)
# The service worker knows its files by this name.
set(version viewer-${version})

set(site ${build}/site)
file(REMOVE_RECURSE ${site})
file(COPY ${files} DESTINATION ${site}/${version})
# The page unpacks it, since not every host compresses. Some would unpack a name that ends in .gz.
execute_process(COMMAND gzip -9nc ${build}/golad.wasm OUTPUT_FILE ${site}/${version}/golad.wasmz
  COMMAND_ERROR_IS_FATAL ANY)

# By these, the service worker tells that it has all of a version, undamaged.
set(checksums "{}")
file(GLOB names RELATIVE ${site}/${version} ${site}/${version}/*)
foreach(name ${names})
  file(SHA256 ${site}/${version}/${name} hash)
  string(JSON checksums SET "${checksums}" ${name} "\"${hash}\"")
endforeach()
file(WRITE ${site}/${version}/checksums.json "${checksums}\n")

# Installed apps and messengers remember the addresses of these, so they are outside the folder.
file(GLOB pictures ${root}/web/site/pictures/*.png)
file(COPY ${pictures} ${root}/web/site/manifest.json ${root}/web/site/worker/service-worker.js
  DESTINATION ${site})

file(READ ${root}/LICENSE licences)
foreach(file /usr/share/doc/fonts-inter/copyright /usr/share/doc/libfmt-dev/copyright
             /usr/share/doc/libutfcpp-dev/copyright /usr/share/doc/libxxhash-dev/copyright
             /usr/share/doc/nlohmann-json3-dev/copyright
             ${from}/giflib/COPYING ${from}/highway/LICENSE ${from}/imgui/LICENSE.txt
             ${packages}/mp4-muxer/LICENSE ${packages}/webm-muxer/LICENSE
             ${from}/libzstd/LICENSE ${emscripten}/LICENSE ${emscripten}/system/lib/libc/musl/COPYRIGHT)
  # Containers often have no /usr/share/doc.
  if(NOT EXISTS ${file})
    message(WARNING "The site lacks the licence ${file}")
    continue()
  endif()
  file(READ ${file} text)
  string(APPEND licences "\n\n--------\n\n${text}")
endforeach()
file(WRITE ${site}/licences.txt "${licences}")

# The page's own words are needed before any download, so they are in it. words.js reads them.
file(GLOB languages ${root}/translations/*.po)
foreach(file ${languages})
  get_filename_component(code ${file} NAME_WE)
  execute_process(COMMAND msggrep --msgctxt -e ^page$ ${file}
    COMMAND msgattrib --no-fuzzy --no-wrap --no-location OUTPUT_VARIABLE entries COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "<" "\\u003c" entries "${entries}")
  string(APPEND catalogs "<script type=\"text/plain\" data-language=\"${code}\">\n${entries}</script>")
endforeach()
configure_file(${root}/web/site/index.html ${site}/index.html @ONLY)
